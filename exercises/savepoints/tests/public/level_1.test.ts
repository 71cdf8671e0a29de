import { expect, test } from "@jest/globals";

import { Tallies } from "../../solution";

test("worked example", () => {
  const tallies = new Tallies();
  expect(tallies.add("a", 5)).toBe(5);
  expect(tallies.save("s")).toBe(1);
  expect(tallies.add("a", 1)).toBe(6);
  expect(tallies.save("t")).toBe(2);
  expect(tallies.add("b", 2)).toBe(2);
  expect(tallies.rollback("s")).toBe(2);
  expect(tallies.add("a", 0)).toBe(5);
  expect(tallies.rollback("t")).toBe(null);
  expect(tallies.release("s")).toBe(1);
});

test("tallies are separate", () => {
  const tallies = new Tallies();
  tallies.add("a", 2);
  expect(tallies.add("b", -3)).toBe(-3);
});

test("a release keeps the values", () => {
  const tallies = new Tallies();
  tallies.save("s");
  tallies.add("a", 4);
  expect(tallies.release("s")).toBe(1);
  expect(tallies.add("a", 0)).toBe(4);
});

test("an unknown savepoint cannot be released", () => {
  const tallies = new Tallies();
  expect(tallies.release("s")).toBe(null);
});
