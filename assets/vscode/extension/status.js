// The run button and the clock in the status bar.
"use strict";

const vscode = require("vscode");

/**
 * @typedef {object} Status `greenroom/status`. With `trouble`, the rest may be missing.
 * @property {string | null} trouble
 * @property {string} [entry]
 * @property {string} [attempt]
 * @property {"waiting" | "running" | "finished"} [state]
 * @property {string} [clock]
 * @property {boolean} [exam]
 * @property {boolean} [running]
 * @property {string[]} [questions] The titles, in a set.
 * @property {number} [level]
 * @property {number} [levels]
 * @property {number} [openLevels]
 */

const CLOCKS = {
  waiting: { icon: "watch", tooltip: "The clock starts at your first edit" },
  running: { icon: "record", tooltip: "Recording. Click to save and finish" },
  finished: { icon: "debug-stop", tooltip: "Click, or edit, to resume" },
};

class StatusBar {
  #run = vscode.window.createStatusBarItem("run", vscode.StatusBarAlignment.Left, 1001);
  #question = vscode.window.createStatusBarItem("question", vscode.StatusBarAlignment.Left, 1002);
  #clock = vscode.window.createStatusBarItem("clock", vscode.StatusBarAlignment.Left, 1000);

  constructor() {
    this.#run.name = "Run Public Tests";
    this.#question.name = "Question";
    this.#question.command = "interviewPractice.question";
    this.#clock.name = "Practice Clock";
    this.#clock.command = "interviewPractice.finishOrResume";
  }

  /** @param {Status} status */
  show({ trouble, state = "waiting", clock, running, questions, level }) {
    if (questions) {
      this.#question.text = `$(list-ordered) Question ${level} of ${questions.length}`;
      this.#question.show();
    }
    this.#run.text = running ? "$(loading~spin) Running Tests" : "$(play) Run Public Tests";
    this.#run.tooltip = running ? "Click to cancel" : "Save, and run the public tests";
    this.#run.command = running ? "interviewPractice.cancel" : "interviewPractice.run";
    const { icon, tooltip } = CLOCKS[state];
    this.#clock.text = trouble ? "$(error) Not recording" : `$(${icon}) ${clock}`;
    this.#clock.tooltip = trouble ?? tooltip;
    this.#clock.backgroundColor = trouble
      ? new vscode.ThemeColor("statusBarItem.errorBackground")
      : undefined;
    this.#run.show();
    this.#clock.show();
  }

  dispose() {
    this.#run.dispose();
    this.#question.dispose();
    this.#clock.dispose();
  }
}

module.exports = { StatusBar };
