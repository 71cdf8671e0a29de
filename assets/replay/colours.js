// Syntax colours from a language's keywords and comment marker.

/** @import {Syntax} from "./data.js" */
/** @typedef {{start: number, end: number, kind: string}} Token */

const BLOCK_COMMENT = /\/\*[^]*?(?:\*\/|$)/;
const BACKQUOTED = /`(?:\\[^]|[^\\`])*`/;
const STRINGS = [
  /"""[^]*?(?:"""|$)/,
  /'''[^]*?(?:'''|$)/,
  /"(?:\\[^]|[^\\"\n])*"?/,
  /'(?:\\.|[^\\'\n])'/,
  // A quote after `&` or `<`, or after another lifetime, starts a Rust lifetime.
  /'(?<!(?:[&<]|[<\s]'\w+, ?)')(?:\\.|[^\\'\n])*'/,
];
const NUMBER = /\d\w*(?:\.\d\w*)?/;
const WORD = /[A-Za-z_$\x80-\uffff][\w$\x80-\uffff]*/;

/** @param {string} lineComment */
function tokenPattern(lineComment) {
  const comments = [new RegExp(`${lineComment.replace(/\W/g, "\\$&")}[^\\n]*`)];
  const strings = [...STRINGS];
  if (lineComment === "//") {
    comments.push(BLOCK_COMMENT);
    strings.push(BACKQUOTED);
  }
  const groups = [comments, strings, [NUMBER], [WORD]];
  const sources = groups.map((group) => `(${group.map(({ source }) => source).join("|")})`);
  return new RegExp(sources.join("|"), "g");
}

/**
 * The coloured tokens that overlap the offsets `from` to `to`, in order.
 * @param {string} text
 * @param {Syntax} syntax
 * @param {number} from
 * @param {number} to
 */
export function tokensIn(text, syntax, from, to) {
  /** @type {Token[]} */
  const tokens = [];
  const pattern = tokenPattern(syntax.line_comment);
  for (let match; (match = pattern.exec(text)) && match.index < to; ) {
    const end = pattern.lastIndex;
    if (end <= from) continue;
    const [word, comment, string, number] = match;
    let kind;
    if (comment) kind = "comment";
    else if (string) kind = "string";
    else if (number) kind = "number";
    else if (syntax.keywords.includes(word)) kind = "keyword";
    else if (/^[A-Z].*[a-z]/.test(word)) kind = "type";
    else if (text[end] === "(") kind = "call";
    if (kind) tokens.push({ start: match.index, end, kind });
  }
  return tokens;
}
