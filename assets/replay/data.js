// The recording, as src/review/html/data.rs writes it. A moment is the index of a journal entry, and
// the tape is the playback position in milliseconds.
import { byId } from "./dom.js";

/**
 * @typedef {{keywords: string[], line_comment: string}} Syntax
 * @typedef {{name: string, syntax: Syntax | null, opened: number, closed: number | null, text: string}} RecordedFile
 * @typedef {[moments: number, file: number, at: number, removed: number, inserted: string]} Edit
 * @typedef {{symbol: string, tone: string, outcome: string, name: string, message: string | null}} Case
 * @typedef {{edits: number, cases: Case[]}} Run
 * @typedef {{file: string | null, line: number | null}} Note
 * @typedef {{moment: number, tape: number}} Place
 * @typedef {Place & {clock: string, symbol: string, tone: string, text: string, run: Run | null, note: Note | null}} Mark
 * @typedef {Place & {label: string}} Band
 * @typedef {object} Data
 * @property {number} first
 * @property {string} entry
 * @property {number[]} tape_steps
 * @property {number[]} clock_steps
 * @property {RecordedFile[]} files
 * @property {Edit[]} edits
 * @property {Record<number, string>} writers
 * @property {number[]} activity
 * @property {Band[]} bands
 * @property {Mark[]} marks
 */

/** @type {Data} */
export const data = JSON.parse(byId("data").textContent);

/** @param {number[]} steps */
function runningTotals(steps) {
  let total = 0;
  return steps.map((step) => (total += step));
}

export const tapeAt = runningTotals(data.tape_steps);
export const clockAt = runningTotals(data.clock_steps);
export const editMoments = runningTotals(data.edits.map(([moments]) => moments));
export const lastMoment = tapeAt.length - 1;

/**
 * How many of the ascending `values` are at most `limit`.
 * @param {number[]} values
 * @param {number} limit
 */
export function countUpTo(values, limit) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
