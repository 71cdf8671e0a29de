// The row of open files, and which of them the code pane shows.
import { CodePane } from "./code.js";
import { data } from "./data.js";
import { byId, element, markPressed } from "./dom.js";
import { openFiles, textAfter } from "./versions.js";

/** @import {Note} from "./data.js" */

export class FileTabs {
  row = byId("files");
  code = new CodePane();
  /** @type {number[]} */
  open = [];
  shown = -1;
  edits = -1;

  /**
   * Shows the file of the last edit. A file that the reader chose stays until another edit.
   * @param {number} moment
   * @param {number} edits
   */
  update(moment, edits) {
    const open = openFiles(moment);
    const sameFiles = open.join() === this.open.join();
    if (sameFiles && edits === this.edits) return;
    Object.assign(this, { open, edits });
    if (!sameFiles) this.row.replaceChildren(...open.map((file) => this.tab(file)));
    const edited = data.edits[edits - 1]?.[1];
    this.show(open.includes(edited) ? edited : (this.named(data.entry) ?? open.at(0)));
  }

  /** @param {number} file */
  tab(file) {
    const button = element("button", "", data.files[file].name);
    button.addEventListener("click", () => this.show(file));
    return button;
  }

  /** @param {string | null} name */
  named(name) {
    return this.open.find((file) => data.files[file].name === name);
  }

  showNext() {
    this.show(this.open[(this.open.indexOf(this.shown) + 1) % this.open.length]);
  }

  /** @param {Note} note */
  showPlaceOf({ file, line }) {
    const found = this.named(file);
    if (found !== undefined) this.show(found, line ? line - 1 : undefined);
  }

  /**
   * @param {number | undefined} file
   * @param {number} [line] The line to highlight instead of the last edit's.
   */
  show(file, line) {
    if (file === undefined) return this.code.clear();
    const position = this.open.indexOf(file);
    markPressed(this.row, position);
    if (file !== this.shown) {
      this.code.pane.scrollTo(0, 0);
      this.row.children[position].scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    this.shown = file;
    const edit = data.edits[this.edits - 1];
    const caret = edit?.[1] === file ? edit[2] + edit[4].length : undefined;
    const place = line === undefined ? { caret } : { line };
    this.code.show(textAfter(file, this.edits), data.files[file].syntax, place);
  }
}
