// The spec on the left and the solution on the right.
"use strict";

const vscode = require("vscode");

/** The spec as the recorder gives it out, without the levels that an exam keeps locked. */
const OPEN_LEVELS = vscode.Uri.parse("practice-spec:/Spec.md");

class Layout {
  #changed = new vscode.EventEmitter();
  #folder;
  #provider;

  /**
   * @param {vscode.Uri} folder
   * @param {() => Promise<string>} openLevels
   */
  constructor(folder, openLevels) {
    this.#folder = folder;
    this.#provider = vscode.workspace.registerTextDocumentContentProvider(OPEN_LEVELS.scheme, {
      onDidChange: this.#changed.event,
      provideTextDocumentContent: () =>
        openLevels().catch(() => "The spec appears once this window is recording."),
    });
  }

  /** @param {import("./status").Status} status */
  async arrange(status) {
    const { commands, window, workspace, ViewColumn } = vscode;
    const settings = workspace.getConfiguration("interviewPractice");
    if (settings.get("hideTerminal")) await hideTerminal();
    if (settings.get("hideSidebars")) {
      await commands.executeCommand("workbench.action.closeSidebar");
      await commands.executeCommand("workbench.action.closeAuxiliaryBar");
    }
    // A spec left from the last time may show what is locked now.
    const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
    await window.tabGroups.close(tabs.filter((tab) => !(tab.input instanceof vscode.TabInputText)));
    await commands.executeCommand("workbench.action.joinAllGroups");
    await commands.executeCommand("workbench.action.newGroupLeft");
    const groups = [{ size: 0.45 }, { size: 0.55 }];
    await commands.executeCommand("vscode.setEditorLayout", { orientation: 0, groups });
    await commands.executeCommand("workbench.action.focusFirstEditorGroup");
    const spec = await this.#spec(status);
    const fragment = await anchorOf(spec, (status.questions && status.level) || settings.get("level", 1));
    await commands.executeCommand("markdown.showPreview", spec.with({ fragment }), undefined, {
      locked: true,
    });
    if (status.entry) {
      const options = { viewColumn: ViewColumn.Two, preview: false };
      await window.showTextDocument(vscode.Uri.parse(status.entry), options);
    }
  }

  refreshSpec() {
    this.#changed.fire(OPEN_LEVELS);
  }

  dispose() {
    this.#provider.dispose();
    this.#changed.dispose();
  }

  /**
   * The file itself where possible, so that its pictures show.
   * @param {import("./status").Status} status
   */
  async #spec({ levels, openLevels, questions }) {
    const entries = await vscode.workspace.fs.readDirectory(this.#folder);
    const name = entries.find(([name]) => name.toLowerCase() === "readme.md")?.[0];
    const allOpen = levels !== undefined && openLevels === levels;
    return name && allOpen && !questions ? vscode.Uri.joinPath(this.#folder, name) : OPEN_LEVELS;
  }
}

/** No setting hides the panel's Terminal tab, but it goes once its view has moved elsewhere. */
async function hideTerminal() {
  const move = { viewIds: ["terminal"], destinationId: "workbench.view.explorer" };
  try {
    await vscode.commands.executeCommand("vscode.moveViews", move);
    await vscode.commands.executeCommand("terminal.removeView");
  } catch (error) {
    // These commands are not a stable interface, and the layout matters more than the tab.
    console.warn("Cannot hide the Terminal tab:", error);
  }
}

/**
 * The preview's name for a level's heading. Level 1 starts with the introduction, at the top.
 * @param {vscode.Uri} spec
 * @param {number} level
 */
async function anchorOf(spec, level) {
  if (level <= 1) return "";
  const text = (await vscode.workspace.openTextDocument(spec)).getText();
  const heading = new RegExp(`^#+\\s+((?:level|question) ${level}\\b.*)`, "im").exec(text)?.[1] ?? "";
  const words = heading.trim().toLowerCase();
  return words.replace(/[^\p{L}\p{N}\s_-]/gu, "").replace(/\s/g, "-");
}

module.exports = { Layout };
