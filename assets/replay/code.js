// The code pane. The whole text is in the page, for finding and copying, in blocks of lines. Only the
// blocks in view get colours and line numbers, which keeps a seek in a long file fast.
import { tokensIn } from "./colours.js";
import { countUpTo } from "./data.js";
import { byId, element } from "./dom.js";

/** @import {Syntax} from "./data.js" */
/** @import {Token} from "./colours.js" */

const BLOCK_LINES = 8;
/** How near the pane's edge the place of an edit may be, in pixels, before the pane scrolls. */
const EDGE = 40;
/** The space above the first line and below the last, as code.css sets it. */
const PADDING = 8;
/** After a seek, the text out of view can be found and copied again once this many ms have passed. */
const REST = 250;
/** Controls other than tabs and line endings, and characters that reorder what follows. */
const CONTROL = /((?![\t\n]|\r\n)[\p{Cc}\u2028-\u202e\u2066-\u2069])/u;

export class CodePane {
  pane = byId("code");
  blocks = byId("lines");
  text = "";
  /** @type {Syntax | null} */
  syntax = null;
  /** @type {number[]} */
  lineStarts = [];
  /** The highlighted line, and the offset at which the last edit ended. Either may be -1. */
  line = -1;
  caret = -1;
  restTimer = 0;

  constructor() {
    this.pane.addEventListener("scroll", () => this.colourVisibleBlocks());
    new ResizeObserver(() => this.colourVisibleBlocks()).observe(this.pane);
  }

  /**
   * Shows a text, and brings a caret's offset or a line, counted from zero, into view.
   * @param {string} text
   * @param {Syntax | null} syntax
   * @param {{caret?: number, line?: number}} place
   */
  show(text, syntax, { caret = -1, line }) {
    const starts = [0];
    for (let at = 0; (at = text.indexOf("\n", at) + 1); ) starts.push(at);
    Object.assign(this, { text, syntax, caret, lineStarts: starts });
    this.line = line ?? countUpTo(starts, caret) - 1;
    // All that is measured is read before the page changes, so that it is laid out only once.
    const view = this.viewOfLine();
    this.pane.style.setProperty("--digits", String(Math.max(2, String(starts.length).length)));
    const widest = starts.reduce((most, at, row) => Math.max(most, this.offsetOf(row + 1) - at), 0);
    this.blocks.style.width = `calc(${widest + 2}ch + var(--gutter))`;
    this.blocks.classList.add("seeking");
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => this.blocks.classList.remove("seeking"), REST);
    this.fillBlocks();
    this.colourVisibleBlocks(view);
    this.pane.scrollTo(view.left, view.top);
    this.scrollToCaret();
  }

  clear() {
    this.lineStarts = [];
    this.blocks.replaceChildren();
  }

  /** @param {number} line */
  offsetOf(line) {
    return this.lineStarts[line] ?? this.text.length;
  }

  view() {
    const { scrollLeft: left, scrollTop: top, clientHeight: height } = this.pane;
    return { left, top, height, lineHeight: parseFloat(getComputedStyle(this.pane).lineHeight) };
  }

  fillBlocks() {
    const lines = this.lineStarts.length;
    const count = Math.ceil(lines / BLOCK_LINES);
    while (this.blocks.childElementCount > count) this.blocks.lastElementChild?.remove();
    while (this.blocks.childElementCount < count) this.blocks.append(element("div", ""));
    [...this.blocks.children].forEach((block, index) => {
      const first = index * BLOCK_LINES;
      const { style } = /** @type {HTMLElement} */ (block);
      style.setProperty("--lines", String(Math.min(BLOCK_LINES, lines - first)));
      const text = this.text.slice(this.offsetOf(first), this.offsetOf(first + BLOCK_LINES));
      if (block.classList.contains("plain") && block.firstChild) {
        block.firstChild.nodeValue = text;
      } else {
        block.className = "block plain";
        block.textContent = text;
      }
    });
  }

  /** The view as it will be, with the highlighted line in it. */
  viewOfLine() {
    const view = this.view();
    const top = this.line * view.lineHeight;
    if (this.line >= 0 && (top < view.top + EDGE || top > view.top + view.height - 2 * EDGE)) {
      view.top = top - view.height / 2 + EDGE / 2;
    }
    const lowest = this.lineStarts.length * view.lineHeight + 2 * PADDING - view.height;
    return { ...view, top: Math.max(0, Math.min(view.top, lowest)) };
  }

  scrollToCaret() {
    const caret = this.blocks.querySelector(".caret");
    if (!(caret instanceof HTMLElement)) return;
    const { scrollLeft, clientWidth } = this.pane;
    const least = caret.offsetLeft + EDGE - clientWidth;
    if (least <= 0) this.pane.scrollLeft = 0;
    else if (scrollLeft < least || scrollLeft > caret.offsetLeft - 2 * EDGE) {
      this.pane.scrollLeft = least + EDGE;
    }
  }

  colourVisibleBlocks({ top, height, lineHeight } = this.view()) {
    const blockHeight = BLOCK_LINES * lineHeight;
    const first = Math.max(0, Math.floor((top - PADDING) / blockHeight));
    const end = Math.ceil((top + height - PADDING) / blockHeight);
    const blocks = [...this.blocks.children].slice(first, end);
    if (!blocks.some((block) => block.classList.contains("plain"))) return;
    const [from, to] = [first, end].map((block) => this.offsetOf(block * BLOCK_LINES));
    const tokens = this.syntax ? tokensIn(this.text, this.syntax, from, to) : [];
    blocks.forEach((block, index) => {
      if (!block.classList.contains("plain")) return;
      const start = (first + index) * BLOCK_LINES;
      const length = Math.min(BLOCK_LINES, this.lineStarts.length - start);
      const numbers = Array.from({ length }, (_, row) => start + row + 1);
      block.className = "block";
      block.setAttribute("data-numbers", numbers.join("\n"));
      block.replaceChildren(...Array.from({ length }, (_, row) => this.drawLine(start + row, tokens)));
    });
  }

  /**
   * @param {number} line
   * @param {Token[]} tokens
   */
  drawLine(line, tokens) {
    const row = element("div", line === this.line ? "line current" : "line");
    row.dataset.number = String(line + 1);
    const end = this.offsetOf(line + 1);
    let at = this.offsetOf(line);
    let caret = line === this.line ? this.caret : -1;
    /** @type {(to: number, kind: string) => void} */
    const drawUpTo = (to, kind) => {
      if (caret >= at && caret <= to) {
        appendCode(row, this.text.slice(at, caret), kind);
        row.append(element("span", "caret"));
        [at, caret] = [caret, -1];
      }
      appendCode(row, this.text.slice(at, to), kind);
      at = to;
    };
    for (const token of tokens) {
      if (token.end <= at || token.start >= end) continue;
      drawUpTo(Math.max(at, token.start), "");
      drawUpTo(Math.min(end, token.end), token.kind);
    }
    drawUpTo(end, "");
    return row;
  }
}

/**
 * @param {HTMLElement} row
 * @param {string} text
 * @param {string} kind
 */
function appendCode(row, text, kind) {
  text.split(CONTROL).forEach((part, index) => {
    const className = index % 2 ? "control" : kind;
    if (part) row.append(className ? element("span", className, part) : part);
  });
}
