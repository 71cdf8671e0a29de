// The Public Tests panel. It runs no script, and everything that a test printed stays text.
"use strict";

const vscode = require("vscode");

const VIEW = "interviewPractice.results";
const OPEN = "interviewPractice.openLine";
/** A line of a traceback: `solution.py:12`, or `solution.py:12 in collect`. */
const PLACE = /^( +)([^\s│][^:]*\.\w+):(\d+)( in .*)?$/;
const RUN_KEY = process.platform === "darwin" ? "Cmd+Enter" : "Ctrl+Enter";

// VS Code carries the body's scroll position over to the next page, so only `main` scrolls.
const STYLE = `
  body { font: var(--vscode-editor-font-size)/1.4 var(--vscode-editor-font-family); }
  body { display: flex; flex-direction: column; height: 100vh; padding: 0; }
  header { padding: 4px 20px; }
  main { padding: 0 20px; overflow-y: auto; outline: none; }
  div { white-space: pre-wrap; overflow-wrap: anywhere; min-height: 1.4em; }
  header, .heading { font-weight: bold; }
  .good { color: var(--vscode-terminal-ansiGreen); }
  .bad { color: var(--vscode-errorForeground); }
  .pending { color: var(--vscode-editorWarning-foreground); }
  .quiet { color: var(--vscode-descriptionForeground); }`;

/** @typedef {{tone: string, text: string}} Line */

const EMPTY = page({ tone: "quiet", text: `${RUN_KEY} saves and runs the public tests.` }, []);
const RUNNING = page({ tone: "pending", text: "Running the tests…" }, []);

class Results {
  /** @type {vscode.WebviewView | undefined} */
  #view;
  #page = EMPTY;
  /** @type {string | undefined} The attempt that the page belongs to. */
  #attempt;
  #running = false;
  #subscriptions;

  /** @param {vscode.Uri} folder */
  constructor(folder) {
    this.#subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewViewProvider(VIEW, this, {
        webviewOptions: { retainContextWhenHidden: true },
      }),
      vscode.commands.registerCommand(OPEN, (file, line) =>
        vscode.window.showTextDocument(vscode.Uri.joinPath(folder, file), {
          viewColumn: vscode.ViewColumn.Two,
          selection: new vscode.Range(line - 1, 0, line - 1, 0),
        }),
      ),
    );
  }

  /** @param {vscode.WebviewView} view */
  resolveWebviewView(view) {
    this.#view = view;
    view.onDidDispose(() => (this.#view = undefined));
    view.webview.options = { enableCommandUris: [OPEN] };
    view.webview.html = this.#page;
  }

  /**
   * @param {Line} headline
   * @param {Line[]} [lines]
   */
  show(headline, lines = []) {
    this.#setPage(page(headline, lines));
    return this.reveal();
  }

  /**
   * Takes a result down once it is out of date: when a run or a new attempt starts.
   * @param {import("./status").Status} status
   */
  update({ attempt = this.#attempt, running = false }) {
    if (running && !this.#running) this.#setPage(RUNNING);
    const endedWithoutResult = !running && this.#page === RUNNING;
    const newAttempt = this.#attempt !== undefined && attempt !== this.#attempt;
    if (endedWithoutResult || newAttempt) this.#setPage(EMPTY);
    this.#attempt = attempt;
    this.#running = running;
  }

  /** @param {string} html */
  #setPage(html) {
    this.#page = html;
    if (this.#view) this.#view.webview.html = html;
  }

  reveal() {
    return vscode.commands.executeCommand(`${VIEW}.focus`, { preserveFocus: true });
  }

  dispose() {
    this.#subscriptions.dispose();
  }
}

/**
 * @param {Line} headline
 * @param {Line[]} lines
 */
function page(headline, lines) {
  return `<!DOCTYPE html><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <style>${STYLE}</style><header>${row(headline)}</header>
    <main tabindex="0">${lines.map(row).join("")}</main>`;
}

/** @param {Line} line */
function row({ tone, text }) {
  const place = tone === "quiet" && PLACE.exec(text);
  if (!place) return `<div class="${tone}">${escaped(text)}</div>`;
  const [, indent, file, line, rest = ""] = place;
  const target = `command:${OPEN}?${encodeURIComponent(JSON.stringify([file, Number(line)]))}`;
  const link = `<a href="${target}">${escaped(file)}:${line}</a>`;
  return `<div class="quiet">${indent}${link}${escaped(rest)}</div>`;
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

module.exports = { Results };
