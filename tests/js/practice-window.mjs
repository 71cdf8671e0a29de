// What a candidate does in the practice window. tests/e2e/vscode/ sets the exercise up and runs this:
//   node practice-window.mjs GREENROOM WORKSPACE_FILE SOLUTION SCREENSHOT
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { eventually, withWindow } from "./workbench.mjs";

const [binary, workspaceFile, solution, screenshot] = process.argv.slice(2);
const CLOCK = '[id="greenroom.practice.clock"]';
const RUN = '[id="greenroom.practice.run"]';

const greenroom = (...args) => execFileSync(binary, args, { encoding: "utf8" });
const replay = () => greenroom("history", "replay", "twice");
const saved = () => readFileSync(solution, "utf8");
const recorded = (text) => eventually(`${text} is recorded`, () => replay().includes(text));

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

async function aFailingRunShowsPublicTestsOnly(window) {
  await (await window.shows(RUN, "Run Public Tests")).click();
  const report = await window.webview("FAILED");
  assert.match(report, /doubles: failed \(.* ms\)[^]*test_level_1\.py:7/);
  assert.doesNotMatch(report, /my_own|open_sesame|hidden/);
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
  await window.type("\nimport os\nword = 'a'.cas");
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

async function theLayoutCanBeRestored(window) {
  await window.command("View: Join All Editor Groups");
  await window.shows(".tabs-container", /README[^]*solution|solution[^]*README/);
  await window.command("Practice: Show Spec and Solution");
  await specIsLeftOfTheSolution(window);
}

await withWindow(workspaceFile, screenshot, async (window) => {
  for (const step of [
    specIsLeftOfTheSolution,
    aFailingRunShowsPublicTestsOnly,
    unsavedTypingIsRecorded,
    completionHintsAndLintRemain,
    savingAndRunningFormatNothing,
    theClockFinishesAndResumes,
    aRecorderThatDiesIsRestarted,
    theLayoutCanBeRestored,
  ]) {
    console.log(`${process.uptime().toFixed(0)} s: ${step.name}`);
    await step(window);
  }
  await eventually("the replay is the editor's text", () => replay() === saved());
  await window.shows(RUN, "Run Public Tests");
});
