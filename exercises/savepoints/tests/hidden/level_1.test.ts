import { expect, test } from "@jest/globals";

import { Tallies } from "../../solution";

test("a savepoint can be used twice", () => {
  const tallies = new Tallies();
  tallies.add("a", 1);
  tallies.save("s");
  tallies.add("a", 1);
  expect(tallies.rollback("s")).toBe(1);
  expect(tallies.add("a", 7)).toBe(8);
  expect(tallies.rollback("s")).toBe(1);
  expect(tallies.add("a", 0)).toBe(1);
});

test("a later tally returns to zero", () => {
  const tallies = new Tallies();
  tallies.save("s");
  tallies.add("a", 3);
  expect(tallies.rollback("s")).toBe(1);
  expect(tallies.add("a", 0)).toBe(0);
});

test("a tally that ends where it began has not changed", () => {
  const tallies = new Tallies();
  tallies.add("a", 4);
  tallies.save("s");
  tallies.add("a", 2);
  tallies.add("a", -2);
  tallies.add("b", 0);
  expect(tallies.rollback("s")).toBe(0);
});

test("a name means its newest savepoint", () => {
  const tallies = new Tallies();
  tallies.save("s");
  tallies.add("a", 1);
  expect(tallies.save("s")).toBe(2);
  tallies.add("a", 1);
  expect(tallies.rollback("s")).toBe(1);
  expect(tallies.add("a", 0)).toBe(1);
  expect(tallies.release("s")).toBe(1);
  expect(tallies.rollback("s")).toBe(1);
  expect(tallies.add("a", 0)).toBe(0);
});

test("a rollback drops the savepoints above", () => {
  const tallies = new Tallies();
  tallies.save("s");
  tallies.save("t");
  tallies.save("u");
  expect(tallies.rollback("s")).toBe(0);
  expect(tallies.release("u")).toBe(null);
  expect(tallies.save("v")).toBe(2);
});

test("a release drops the savepoints above", () => {
  const tallies = new Tallies();
  tallies.save("s");
  tallies.save("t");
  tallies.add("a", 1);
  tallies.save("u");
  expect(tallies.release("t")).toBe(2);
  expect(tallies.rollback("u")).toBe(null);
  expect(tallies.rollback("s")).toBe(1);
});

test("an unknown name changes nothing", () => {
  const tallies = new Tallies();
  tallies.save("s");
  tallies.add("a", 1);
  expect(tallies.rollback("x")).toBe(null);
  expect(tallies.release("x")).toBe(null);
  expect(tallies.add("a", 0)).toBe(1);
  expect(tallies.save("t")).toBe(2);
});
