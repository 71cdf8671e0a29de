import { expect, test } from "@jest/globals";

import { Board } from "../../src/board";

/** The text that control sends for a record. */
function record(...lines: string[]): string {
  return [...lines, "", ""].join("\r\n");
}

function boardAfter(...chunks: string[]): Board {
  const board = new Board();
  for (const chunk of chunks) board.receive(chunk);
  return board;
}

test("the morning in the ticket", () => {
  const sent = [
    record("seq: 1", "sailing: N2", "time: 09:40", "to: North Isle", "berth: 2"),
    record("seq: 2", "sailing: S7", "time: 09:15", "to: Seal Point", "berth: 1"),
    record("# still here"),
    record("seq: 3", "sailing: N2", "remark: No vehicles"),
    record("seq: 4", "sailing: S7", "status: boarding"),
  ].join("");
  const board = new Board();
  let start = 0;
  for (const length of [27, 37, 33, 36, 27, 32, 33]) {
    board.receive(sent.slice(start, start + length));
    start += length;
  }
  expect(board.rows()).toEqual([
    "09:15 Seal Point   1  BOARDING",
    "09:40 North Isle   2  No vehicles",
  ]);
});

test("a banner is set and cleared", () => {
  const board = boardAfter(record("remark: Gale warning"));
  expect(board.rows()).toEqual(["*** Gale warning ***"]);
  board.receive(record("remark:"));
  expect(board.rows()).toEqual([]);
});

test("a record shows only when it is closed", () => {
  const board = boardAfter("sailing: A1\ntime: 07", ":05\nto: Great Cormorant Rock\n");
  expect(board.rows()).toEqual([]);
  board.receive("\n");
  expect(board.rows()).toEqual(["07:05 Great Cormo. -"]);
});

test("a sailing leaves the board when it departs", () => {
  const board = boardAfter(record("sailing: A1"), record("sailing: A1", "status: departed"));
  expect(board.rows()).toEqual([]);
});

test("a repeated record is ignored", () => {
  const first = record("seq: 1", "remark: Fog");
  const board = boardAfter(first, record("seq: 2", "remark: Fog has lifted"), "seq: 3\r\nsail");
  board.reconnected();
  board.receive(first);
  expect(board.rows()).toEqual(["*** Fog has lifted ***"]);
});
