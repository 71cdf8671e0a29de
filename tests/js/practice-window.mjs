// What a candidate does in the practice window. tests/e2e/vscode/ sets the exercise up and runs this:
//   node practice-window.mjs GREENROOM WORKSPACE_FILE SOLUTION SCREENSHOT SCENARIO
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { eventually, withWindow } from "./workbench.mjs";

const [binary, workspaceFile, solution, screenshot, scenario] = process.argv.slice(2);
const CLOCK = '[id="greenroom.practice.clock"]';
const RUN = '[id="greenroom.practice.run"]';

/** @typedef {import("./workbench.mjs").Window} Window */

const greenroom = (...args) => execFileSync(binary, args, { encoding: "utf8" });
const replay = () => greenroom("history", "replay", "twice");
const saved = () => readFileSync(solution, "utf8");
const recorded = (text) => eventually(`${text} is recorded`, () => replay().includes(text));

/**
 * Waits until one of VS Code's backups of unsaved files ends in `text`.
 * @param {string} text
 * @returns {Promise<{file: string, content: string}>}
 */
function backupEndingIn(text) {
  const folder = path.join(path.dirname(workspaceFile), "user-data/User/Backups");
  return eventually(`${text} is backed up`, () => {
    if (!existsSync(folder)) return undefined;
    for (const name of readdirSync(folder, { recursive: true })) {
      const file = path.join(folder, name);
      try {
        const content = readFileSync(file, "utf8");
        if (content.endsWith(text)) return { file, content };
      } catch {
        // A folder, or a file that VS Code has just replaced.
      }
    }
    return undefined;
  });
}

async function specIsLeftOfTheSolution(window) {
  await window.webview("Return twice");
  await window.shows(".editor-group-container.active .view-line", "double");
  await eventually("each has a column to itself", async () => {
    const columns = await window.page.locator(".tabs-container").allInnerTexts();
    return /^\[Preview\] README\.md,solution\.py[\s\d]*$/.test(columns.map((tabs) => tabs.trim()));
  });
  for (const part of [".part.sidebar", ".part.activitybar", ".part.auxiliarybar"]) {
    assert.equal(await window.page.locator(part).isVisible(), false, part);
  }
}

/** @param {Window} window */
async function thePanelHasNoTerminal(window) {
  const tabs = await window.shows(".part.panel .composite-bar", /Public Tests/i);
  assert.doesNotMatch(await tabs.innerText(), /Terminal/i);
}

async function aFailingRunShowsPublicTestsOnly(window) {
  await (await window.shows(RUN, "Run Public Tests")).click();
  const report = await window.webview("FAILED");
  assert.match(report, /doubles: failed \(.* ms\)[^]*test_level_1\.py:7/);
  assert.doesNotMatch(report, /my_own|open_sesame|hidden/);
}

/** @param {Window} window */
async function eachResultIsShownFromItsTop(window) {
  const { frame: first } = await window.webviewFrame("FAILED");
  const lastLine = first.locator("div").last();
  /** @param {import("playwright-core").Frame} frame */
  const top = (frame) =>
    frame
      .locator("div")
      .nth(1)
      .evaluate((line) => line.getBoundingClientRect().top);
  const unscrolled = await top(first);
  await lastLine.scrollIntoViewIfNeeded();
  assert.ok((await top(first)) < unscrolled, "the report is long enough to scroll");
  await (await window.shows(RUN, "Run Public Tests")).click();
  await eventually("the old result goes", () => first.isDetached());
  await eventually("the new result shows from its top", async () => {
    const { frame } = await window.webviewFrame("FAILED");
    return (await top(frame).catch(() => undefined)) === unscrolled;
  });
}

/** @param {Window} window */
async function enterFollowsPythonsBlocks(window) {
  const before = replay();
  await (await window.shows(".view-line", "double")).click();
  await window.press("Control+End");
  for (const line of ["def f(x):", "if x:", "return False", "raise E("]) {
    await window.type(line);
    // VS Code applies no indentation rule to a line that it has yet to colour.
    const keyword = new RegExp(`^\\s*${line.split(" ")[0]}$`);
    await window.page.locator(".view-line", { hasText: line }).getByText(keyword).waitFor();
    await window.press("Escape", "Enter");
  }
  await window.type("1");
  await recorded("def f(x):\n    if x:\n        return False\n    raise E(\n        1");
  await window.command("File: Revert File");
  await eventually("the file is as it was", () => replay() === before);
}

async function unsavedTypingIsRecorded(window) {
  const before = saved();
  await (await window.shows(".view-line", "double")).click();
  await window.press("Control+End");
  await window.type("# one\n# two");
  await window.press("Escape", "Control+Shift+ArrowUp");
  await window.page.keyboard.insertText(" 😀");
  await window.type("!");
  await recorded("# one 😀!\n# two 😀!");
  await window.press("Escape", "Control+End", "Control+Backspace");
  await eventually("the deletion is recorded", () => !replay().includes("two 😀!"));
  await window.press("Control+z");
  await recorded("# two 😀!");
  await window.press("Control+c", "Control+v");
  await recorded("# two 😀!\n# two 😀!");
  assert.equal(saved(), before);
}

async function completionHintsAndLintRemain(window) {
  await window.type("\nimport os\nword = 'a'.");
  await window.summon("Control+Space", ".suggest-widget .monaco-list-row.focused", "capitalize");
  await window.type("cas");
  await window.summon("Control+Space", ".suggest-widget .monaco-list-row.focused", "casefold");
  await window.press("Tab");
  await window.type("().center(");
  await window.summon("Control+Shift+Space", ".parameter-hints-widget.visible", "width");
  await window.type("9   )");
  await window.press("Escape");
  await window.command("View: Toggle Problems");
  await window.shows(".markers-panel", /os.*imported but unused/);
}

async function savingAndRunningFormatNothing(window) {
  await (await window.shows(".view-line", "return")).click();
  await window.press("End");
  await window.type("*2");
  await window.press("Escape", "Control+Shift+i", "Control+Enter");
  assert.match(await window.webview("PASSED"), /Up to level 2/);
  assert.match(saved(), /return n\*2\n[^]*center\(9 {3}\)/);
}

async function theClockFinishesAndResumes(window) {
  await (await window.shows(CLOCK, "/ 90:00")).click();
  await (await window.shows(CLOCK, "finished")).click();
  await window.shows(CLOCK, "/ 90:00");
}

/** The lock file names the recorder, which this test's window started. */
async function aRecorderThatDiesIsRestarted(window) {
  const lock = readFileSync(`${process.env.GREENROOM_WORKSPACE}/.practice-history/twice/.lock`);
  await (await window.shows(".view-line", "casefold")).click();
  await window.press("Control+End");
  await window.type("\n# before");
  await recorded("# before");
  const noticed = window.shows(CLOCK, "Not recording");
  process.kill(Number(/process (\d+)/.exec(lock)[1]), "SIGKILL");
  await noticed;
  await window.type(" and after");
  await recorded("# before and after");
  await window.press("Escape", "Enter");
  await (await window.shows(".editor-actions .codicon-play")).click();
  await eventually("the play button saves", () => saved().endsWith("and after\n"));
}

/** @param {Window} window */
async function aReloadLosesNoTyping(window) {
  await (await window.shows(".view-line", "double")).click();
  await window.press("Control+End");
  await window.type("# backed up");
  const older = await backupEndingIn("# backed up");
  await window.type(" and newer");
  await recorded("# backed up and newer");
  // A reload within a second of the last key finds the older backup. This needs no such haste.
  await backupEndingIn("and newer");
  writeFileSync(older.file, older.content);
  await window.page.reload();
  await specIsLeftOfTheSolution(window);
  await (await window.shows(".view-line", /and\snewer/)).click();
  await window.press("End");
  await window.type("!");
  await window.press("Control+s");
  await eventually("all of it is saved", () => saved().endsWith("# backed up and newer!"));
}

/** @param {Window} window */
async function anOldResultGoesWhenARunStarts(window) {
  await window.webview("PASSED");
  await window.shows(RUN, "Run Public Tests");
  await (await window.shows(".view-line", "casefold")).click();
  await window.press("Control+End");
  await window.type("while True: pass ");
  await window.press("Control+Enter");
  assert.doesNotMatch(await window.webview("Running the tests"), /PASSED/);
  await window.command("Practice: Cancel the Run");
  await window.shows(RUN, "Run Public Tests");
  await (await window.shows(".view-line", "while")).click();
  await window.press("End", "Shift+Home", "Backspace", "Control+s");
  await eventually("the loop is gone", () => !saved().includes("while"));
}

/** @param {Window} window */
async function aNewAttemptHasNoResult(window) {
  await window.command("Practice: Start New Attempt");
  await window.webview("saves and runs the public tests");
}

async function theLayoutCanBeRestored(window) {
  await window.command("View: Join All Editor Groups");
  await window.shows(".tabs-container", /README[^]*solution|solution[^]*README/);
  await window.command("Practice: Show Spec and Solution");
  await specIsLeftOfTheSolution(window);
}

/** @param {Window} window */
async function aFailureIsExplainedKeptAndSteppedThrough(window) {
  await window.webview("Question 1: Tally");
  await (await window.shows(RUN, "Run Public Tests")).click();
  await window.webview("PASSED");
  await window.command("Practice: Find the Smallest Failing Example");
  assert.match(await window.webview("Smallest failing example"), /✗ total\(\)/);
  await window.command("Practice: Keep the Example as My Own Test");
  await window.shows(".notification-list-item", "The example is now in");
  await window.command("Practice: Step Through the Failing Case");
  assert.match(await window.webview("Steps of"), /q1_tally\/solution\.py:15 in total/);
}

/** @param {Window} window */
async function anotherQuestionOpensWithItsOwnTests(window) {
  await (await window.shows('[id="greenroom.practice.question"]', "Question 1 of 2")).click();
  await (await window.shows(".quick-input-list .monaco-list-row", "Doubling")).click();
  await window.shows(".view-line", "double");
  await (await window.shows(RUN, "Run Public Tests")).click();
  await window.webview("two: not implemented");
}

const SCENARIOS = {
  questions: [aFailureIsExplainedKeptAndSteppedThrough, anotherQuestionOpensWithItsOwnTests],
  attempt: [
    specIsLeftOfTheSolution,
    aFailingRunShowsPublicTestsOnly,
    unsavedTypingIsRecorded,
    completionHintsAndLintRemain,
    savingAndRunningFormatNothing,
    theClockFinishesAndResumes,
    aRecorderThatDiesIsRestarted,
    anOldResultGoesWhenARunStarts,
    theLayoutCanBeRestored,
  ],
  restarts: [
    specIsLeftOfTheSolution,
    thePanelHasNoTerminal,
    aFailingRunShowsPublicTestsOnly,
    eachResultIsShownFromItsTop,
    aNewAttemptHasNoResult,
    enterFollowsPythonsBlocks,
    aReloadLosesNoTyping,
    thePanelHasNoTerminal,
  ],
};

await withWindow(workspaceFile, screenshot, async (window) => {
  for (const step of SCENARIOS[scenario]) {
    console.log(`${process.uptime().toFixed(0)} s: ${step.name}`);
    await step(window);
  }
  await eventually("the replay is the editor's text", () => replay() === saved());
  await window.shows(RUN, "Run Public Tests");
});
