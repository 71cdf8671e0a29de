// The text of the files at any moment.
import { data } from "./data.js";

/** @import {Edit} from "./data.js" */

/** Checkpoints lie further apart in a very long recording, which bounds their number. */
const CHECKPOINT_EDITS = Math.max(256, Math.ceil(data.edits.length / 512));

/**
 * Applies edits to a list of pieces, so that the whole text is copied only once.
 * @param {string} text
 * @param {Edit[]} edits
 */
function applyEdits(text, edits) {
  const pieces = [text];
  for (const [, , at, removed, inserted] of edits) {
    let [first, start] = [0, at];
    while (start > pieces[first].length) start -= pieces[first++].length;
    let [last, end] = [first, start + removed];
    while (end > pieces[last].length) end -= pieces[last++].length;
    const kept = [pieces[first].slice(0, start), inserted, pieces[last].slice(end)];
    pieces.splice(first, last - first + 1, ...kept.filter((piece, index) => piece || index === 1));
  }
  return pieces.join("");
}

/**
 * @param {number} file
 * @param {number} from
 * @param {number} to
 */
function editsOf(file, from, to) {
  return data.edits.slice(from, to).filter((edit) => edit[1] === file);
}

/** Every file's text, after each multiple of `CHECKPOINT_EDITS` edits. */
const checkpoints = [data.files.map((file) => file.text)];
for (let to = CHECKPOINT_EDITS; to <= data.edits.length; to += CHECKPOINT_EDITS) {
  const before = checkpoints[checkpoints.length - 1];
  checkpoints.push(
    before.map((text, file) => applyEdits(text, editsOf(file, to - CHECKPOINT_EDITS, to))),
  );
}

/**
 * A file's text once `edits` edits of the attempt have been made.
 * @param {number} file
 * @param {number} edits
 */
export function textAfter(file, edits) {
  const checkpoint = Math.floor(edits / CHECKPOINT_EDITS);
  const since = editsOf(file, checkpoint * CHECKPOINT_EDITS, edits);
  return applyEdits(checkpoints[checkpoint][file], since);
}

/**
 * The indexes of the files that are open at a moment.
 * @param {number} moment
 */
export function openFiles(moment) {
  return data.files.flatMap(({ opened, closed }, index) =>
    opened <= moment && moment < (closed ?? Infinity) ? [index] : [],
  );
}
