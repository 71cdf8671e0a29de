import { expect, test } from "@jest/globals";

import { Board } from "../../src/board";

const LINES = [
  ...["seq: 1", "sailing: W4", "time: 11:30", "to: West Quay", ""],
  ...["seq: 2", "remark: Lift out of order", ""],
  ...["berth: 3", "# ping", "sailing: W4", "remark: Running late", ""],
];
const ROWS = ["*** Lift out of order ***", "11:30 West Quay    3  Running late"];

function feed(...endings: string[]): string {
  return LINES.map((line, index) => line + endings[index % endings.length]).join("");
}

function boardAfter(chunks: string[]): Board {
  const board = new Board();
  for (const chunk of chunks) board.receive(chunk);
  return board;
}

function expectAtEveryCut(text: string): void {
  for (let cut = 0; cut <= text.length; cut++) {
    expect(boardAfter([text.slice(0, cut), text.slice(cut)]).rows()).toEqual(ROWS);
  }
}

test("CRLF, cut anywhere", () => expectAtEveryCut(feed("\r\n")));

test("LF, cut anywhere", () => expectAtEveryCut(feed("\n")));

test("CR, cut anywhere", () => expectAtEveryCut(feed("\r")));

test("mixed endings, cut anywhere", () => expectAtEveryCut(feed("\r\n", "\n", "\r")));

test("one character at a time", () => {
  expect(boardAfter([...feed("\r\n")]).rows()).toEqual(ROWS);
  expect(boardAfter([...feed("\r\n", "\n", "\r")]).rows()).toEqual(ROWS);
});

test("empty pieces change nothing", () => {
  const chunks = [...feed("\r\n")].flatMap((character) => [character, ""]);
  expect(boardAfter(chunks).rows()).toEqual(ROWS);
});

test("a record that is closed by CR shows at once", () => {
  expect(boardAfter(["remark: Fog\r\r"]).rows()).toEqual(["*** Fog ***"]);
});

test("an unfinished record does not show", () => {
  expect(boardAfter(["remark: Fog\r", "\n"]).rows()).toEqual([]);
});

test("LF after a divided CRLF is a blank line", () => {
  expect(boardAfter(["remark: Fog\r", "\n", "\n"]).rows()).toEqual(["*** Fog ***"]);
});

test("a banner needs no seq, and may follow a sailing", () => {
  const board = boardAfter(["sailing: A1\ntime: 06:00\n\n", "remark: Fog\n\n"]);
  expect(board.rows()).toEqual(["*** Fog ***", "06:00              -"]);
});

test("a record that a reconnection cut short is taken when it is repeated", () => {
  const board = boardAfter(["seq: 5\r", "\nsailing: A1\r"]);
  board.reconnected();
  board.receive("seq: 5\r\nsailing: A1\r\ntime: 06:00\r\n\r\n");
  expect(board.rows()).toEqual(["06:00              -"]);
});
