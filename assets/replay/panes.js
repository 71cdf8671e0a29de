// The panes beside the code: results, marks, spec, scorecard and feedback.
import { data } from "./data.js";
import { byId, element, markPressed } from "./dom.js";

/** @import {Case, Mark} from "./data.js" */
/** @import {Playhead} from "./playhead.js" */

export class Panes {
  tabs = byId("tabs");
  panes = [...this.tabs.children].map((tab) => byId(tab.getAttribute("aria-controls") ?? ""));
  /** Says when the shown run was made, and how many edits ago. */
  age = element("p", "quiet");
  /** @type {Mark | undefined | null} The mark of the shown run; null before the first update. */
  shownRun = null;
  /** @type {HTMLElement | undefined} */
  currentRow;

  /** @param {(mark: Mark) => void} goToMark */
  constructor(goToMark) {
    [...this.tabs.children].forEach((tab, index) => {
      tab.addEventListener("click", () => this.show(index));
    });
    const notes = data.marks.filter((mark) => mark.note);
    this.rows = listMarks(byId("marks"), data.marks, goToMark, "Nothing was marked.");
    listMarks(byId("feedback"), notes, goToMark, "No comments were shared.");
  }

  /** @param {number} chosen */
  show(chosen) {
    markPressed(this.tabs, chosen);
    this.panes.forEach((pane, index) => (pane.hidden = index !== chosen));
    this.currentRow?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Playhead} playhead */
  update(playhead) {
    const reached = data.marks.findLastIndex((mark) => playhead.compare(mark) <= 0);
    if (this.rows[reached] !== this.currentRow) {
      this.currentRow?.removeAttribute("aria-current");
      this.currentRow = this.rows[reached];
      this.currentRow?.setAttribute("aria-current", "true");
      this.currentRow?.scrollIntoView({ block: "nearest" });
    }
    const mark = data.marks.findLast((mark, index) => mark.run && index <= reached);
    if (mark !== this.shownRun) this.showRun(mark);
    if (!mark?.run) return;
    const edits = playhead.edits - mark.run.edits;
    const since = edits > 0 ? `, ${edits} ${edits === 1 ? "edit" : "edits"} ago` : "";
    this.age.textContent = `At ${mark.clock}${since}`;
  }

  /** @param {Mark | undefined} mark */
  showRun(mark) {
    this.shownRun = mark;
    const pane = byId("results");
    if (!mark?.run) return pane.replaceChildren(element("p", "empty", "No tests had been run yet."));
    const list = element("ul", "");
    for (const result of mark.run.cases) list.append(caseRow(result));
    pane.replaceChildren(element("h2", mark.tone, mark.text), this.age, list);
  }
}

/** @param {Case} result */
function caseRow({ symbol, tone, outcome, name, message }) {
  const sign = element("span", tone, symbol);
  Object.assign(sign, { role: "img", title: outcome });
  const row = element("li", "", sign, element("span", "", name));
  if (message) row.append(element("p", "", message));
  return row;
}

/**
 * Fills a pane with a button for each mark, and returns the buttons.
 * @param {HTMLElement} pane
 * @param {Mark[]} marks
 * @param {(mark: Mark) => void} goToMark
 * @param {string} whenEmpty
 */
function listMarks(pane, marks, goToMark, whenEmpty) {
  if (marks.length === 0) pane.append(element("p", "empty", whenEmpty));
  return marks.map((mark) => {
    const [clock, sign] = [element("span", "", mark.clock), element("span", mark.tone, mark.symbol)];
    const row = element("button", "mark", clock, sign, element("span", "", mark.text));
    row.addEventListener("click", () => goToMark(mark));
    return pane.appendChild(row);
  });
}
