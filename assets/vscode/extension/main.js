// Greenroom's practice window. The journal, the clock and the runner are all in `greenroom lsp`;
// this passes events to it and shows what comes back.
"use strict";

const fs = require("node:fs");
const vscode = require("vscode");
const { Refusal } = require("./connection");
const { indentPython } = require("./indentation");
const { applyEdit, missingTools, provideCompletion, showDiagnostics } = require("./language");
const { Layout } = require("./layout");
const { Recorder } = require("./recorder");
const { Results } = require("./results");
const { StatusBar } = require("./status");

const INFO_MESSAGE = 3;

class Practice {
  /** @type {import("./status").Status} */
  #status = { trouble: "the recorder is starting" };
  #arranged = false;
  #statusBar = new StatusBar();
  #diagnostics = vscode.languages.createDiagnosticCollection("greenroom");
  #results;
  #layout;

  /**
   * @param {vscode.ExtensionContext} context
   * @param {vscode.Uri} folder
   */
  constructor(context, folder) {
    const launch = JSON.parse(fs.readFileSync(context.asAbsolutePath("launch.json"), "utf8"));
    const sandbox = vscode.workspace.getConfiguration("interviewPractice").get("sandbox");
    const missing = missingTools();
    this.recorder = new Recorder(
      { ...launch, args: sandbox ? ["lsp", "--sandbox"] : ["lsp"] },
      { exercise: folder.fsPath, status: true, assist: missing.completion || missing.lint },
      {
        message: (method, params) => this.#receive(method, params),
        ended: (trouble) => this.#showStatus({ ...this.#status, trouble, running: false }),
      },
    );
    this.#results = new Results(folder);
    this.#layout = new Layout(folder, () =>
      this.recorder.request("greenroom/spec", { uri: folder.toString() }),
    );
    const commands = {
      run: () => this.#run("run"),
      submit: () => this.#run("submit"),
      explain: () => this.#run("explain"),
      keepExample: () => this.#send("keepExample"),
      step: () => this.#run("step"),
      question: () => this.#pickQuestion(),
      growth: () => this.#run("growth"),
      cancel: () => this.#send("cancel"),
      finishOrResume: () => (this.#status.state === "finished" ? this.#send("resume") : this.#finish()),
      resume: () => this.#send("resume"),
      newAttempt: () => this.#send("newAttempt"),
      layout: () => this.#arrange(),
    };
    context.subscriptions.push(
      this.#statusBar,
      this.#diagnostics,
      this.#results,
      this.#layout,
      indentPython(),
      ...(missing.completion ? [provideCompletion(this.recorder)] : []),
      ...Object.entries(commands).map(([name, action]) =>
        vscode.commands.registerCommand(`interviewPractice.${name}`, action),
      ),
    );
  }

  /**
   * @param {string} method
   * @param {any} params
   */
  #receive(method, params) {
    switch (method) {
      case "greenroom/status":
        return this.#showStatus(params);
      case "greenroom/results":
        return this.#results.show(params.summary, params.lines);
      case "textDocument/publishDiagnostics":
        return showDiagnostics(this.#diagnostics, params);
      case "workspace/applyEdit":
        return applyEdit(params);
      case "window/showMessage":
        return params.type === INFO_MESSAGE
          ? vscode.window.showInformationMessage(plain(params.message))
          : vscode.window.showWarningMessage(plain(params.message));
      default:
        return undefined;
    }
  }

  /** @param {import("./status").Status} status */
  #showStatus(status) {
    if (status.openLevels !== this.#status.openLevels) this.#layout.refreshSpec();
    this.#status = status;
    this.#statusBar.show(status);
    this.#results.update(status);
    if (status.entry && !this.#arranged) {
      this.#arranged = true;
      void this.#arrange();
    }
  }

  async #arrange() {
    await this.#results.reveal();
    await this.#layout.arrange(this.#status);
  }

  /** @param {"run" | "submit" | "explain" | "step" | "growth"} command */
  async #run(command) {
    const settings = vscode.workspace.getConfiguration("interviewPractice");
    const level = settings.get("autoLevel") || this.#status.questions ? undefined : settings.get("level");
    try {
      await this.#execute(command, { level, timeout: settings.get("timeout") });
    } catch (error) {
      if (error instanceof Refusal && error.superseded) return;
      await this.#results.show({ tone: "bad", text: /** @type {Error} */ (error).message });
    }
  }

  async #pickQuestion() {
    const { questions } = this.#status;
    if (!questions) return void vscode.window.showInformationMessage("This exercise is not a set.");
    const items = questions.map((title, index) => ({ label: `${index + 1}. ${title}`, level: index + 1 }));
    const picked = await vscode.window.showQuickPick(items, { title: "Questions" });
    if (!picked) return;
    this.#showStatus(await this.#execute("question", { level: picked.level }));
    await this.#layout.arrange(this.#status);
  }

  /** Finishing ends an exam for good, so a stray click must not do it. */
  async #finish() {
    if (this.#status.exam) {
      const answer = await vscode.window.showWarningMessage(
        "End the exam now?",
        { modal: true, detail: "This submits the code and freezes the result." },
        "End the Exam",
      );
      if (!answer) return;
    }
    await this.#send("finish");
  }

  /** @param {string} command */
  #send(command) {
    return this.#execute(command, {}).catch(
      (error) => void vscode.window.showWarningMessage(plain(error.message)),
    );
  }

  /**
   * @param {string} command
   * @param {object} details
   */
  async #execute(command, details) {
    // A save that fails is reported by the editor. The recorder has the text either way.
    await vscode.workspace.saveAll();
    return this.recorder.request("workspace/executeCommand", {
      command: `greenroom.${command}`,
      arguments: [{ uri: this.#status.entry, ...details }],
    });
  }
}

/**
 * A notification would make a link of `[text](target)`, as in a file's name.
 * @param {string} message
 */
function plain(message) {
  return message.replaceAll("](", "] (");
}

/** @type {Practice | undefined} */
let practice;

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const folder = vscode.workspace.workspaceFolders?.[0];
  if (folder) practice = new Practice(context, folder.uri);
}

function deactivate() {
  return practice?.recorder.close();
}

module.exports = { activate, deactivate };
