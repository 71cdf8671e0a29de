import { expect, test } from "@jest/globals";

import { Passes } from "../../solution.js";

test("a pass is gone at its end", () => {
  const passes = new Passes();
  passes.issue(3, "a", 4);
  expect(passes.valid(6)).toEqual(["a(1)"]);
  expect(passes.valid(7)).toEqual([]);
});

test("an expired id can be issued again", () => {
  const passes = new Passes();
  passes.issue(0, "a", 5);
  expect(passes.issue(5, "a", 2)).toBe(true);
  expect(passes.valid(5)).toEqual(["a(2)"]);
});

test("a refused call changes nothing", () => {
  const passes = new Passes();
  passes.issue(0, "a", 5);
  expect(passes.issue(1, "a", 50)).toBe(false);
  expect(passes.issue(1, "b", -1)).toBe(false);
  expect(passes.extend(1, "a", 0)).toBe(null);
  expect(passes.extend(1, "a", -2)).toBe(null);
  expect(passes.valid(1)).toEqual(["a(4)"]);
});

test("extensions add to the end", () => {
  const passes = new Passes();
  passes.issue(0, "a", 10);
  expect(passes.extend(1, "a", 2)).toBe(12);
  expect(passes.extend(11, "a", 3)).toBe(15);
  expect(passes.extend(15, "a", 3)).toBe(null);
});

test("the limit moves with the time", () => {
  const passes = new Passes();
  passes.issue(0, "a", 90);
  expect(passes.extend(0, "a", 50)).toBe(100);
  expect(passes.extend(20, "a", 50)).toBe(120);
});

test("a long pass is never shortened", () => {
  const passes = new Passes();
  expect(passes.issue(0, "a", 300)).toBe(true);
  expect(passes.extend(10, "a", 5)).toBe(300);
  expect(passes.valid(10)).toEqual(["a(290)"]);
});

test("ends compare as numbers and ids as strings", () => {
  const passes = new Passes();
  passes.issue(0, "p2", 10);
  passes.issue(1, "p10", 9);
  passes.issue(1, "z", 8);
  expect(passes.valid(1)).toEqual(["z(8)", "p10(9)", "p2(9)"]);
});

test("any id is an ordinary id", () => {
  const passes = new Passes();
  expect(passes.issue(0, "constructor", 2)).toBe(true);
  expect(passes.valid(0)).toEqual(["constructor(2)"]);
});
