import { expect, test } from "@jest/globals";

import { Passes } from "../../solution.js";

test("worked example", () => {
  const passes = new Passes();
  expect(passes.issue(0, "a", 10)).toBe(true);
  expect(passes.issue(2, "b", 3)).toBe(true);
  expect(passes.issue(4, "b", 9)).toBe(false);
  expect(passes.valid(4)).toEqual(["b(1)", "a(6)"]);
  expect(passes.extend(5, "b", 1)).toBe(null);
  expect(passes.extend(5, "a", 4)).toBe(14);
  expect(passes.extend(6, "a", 500)).toBe(106);
});

test("a new desk has no passes", () => {
  const passes = new Passes();
  expect(passes.valid(0)).toEqual([]);
});

test("a pass needs a positive life", () => {
  const passes = new Passes();
  expect(passes.issue(0, "a", 0)).toBe(false);
});

test("an unknown pass cannot be extended", () => {
  const passes = new Passes();
  expect(passes.extend(0, "a", 5)).toBe(null);
});
