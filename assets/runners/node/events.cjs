// Writes the report, whose format is described in docs/languages.md.
"use strict";

const fs = require("node:fs");
const { stripVTControlCharacters } = require("node:util");

const REPORT = 3;
const LONGEST_TEXT = 64_000;

/**
 * @param {string} event
 * @param {object} [fields]
 */
function emit(event, fields) {
  fs.writeFileSync(REPORT, JSON.stringify({ event, ...fields }, wellFormed) + "\n");
}

/**
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? Buffer.from(value.slice(0, LONGEST_TEXT)).toString() : value;
}

/**
 * The frames of a stack trace as file, line and function, outermost first.
 * @param {string} stack
 */
function frames(stack) {
  const found = stack.matchAll(/^\s*at (?:(.*?) \()?(.*):(\d+):\d+\)?$/gm);
  const named = (/** @type {string} */ name = "") => name.replace(/^Object\.(<anonymous>)?/, "");
  return Array.from(found, ([, name, file, line]) => [file, Number(line), named(name)]).reverse();
}

/**
 * A thrown value as a message and frames.
 * @param {any} error
 */
function describe(error) {
  const text = error?.message === undefined ? `thrown: ${String(error)}` : String(error.message);
  const named = error?.name && !error.matcherResult ? `${error.name}: ${text}` : text;
  return { message: stripVTControlCharacters(named), frames: frames(String(error?.stack ?? "")) };
}

module.exports = { emit, describe, frames, state: { anyFailed: false } };
