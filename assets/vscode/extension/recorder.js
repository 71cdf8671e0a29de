// Keeps `greenroom lsp` running, and tells it everything that happens to the exercise's files.
"use strict";

const fs = require("node:fs");
const vscode = require("vscode");
const { Connection } = require("./connection");

const FIRST_RESTART_MS = 1000;
const SLOWEST_RESTART_MS = 30_000;

class Recorder {
  /** @type {NodeJS.Timeout | undefined} */
  #restart;
  #restartDelay = FIRST_RESTART_MS;
  #closed = false;
  /** @type {{document: vscode.TextDocument, version: number} | undefined} What is pasted into. */
  #pasting;
  #start;
  #connection;
  #subscriptions;

  /**
   * @param {import("./connection").Launch} launch
   * @param {object} initializationOptions
   * @param {import("./connection").Listener} listener
   */
  constructor(launch, initializationOptions, listener) {
    this.#start = () => {
      const started = Date.now();
      const connection = new Connection(launch, {
        message: listener.message,
        ended: (reason) => {
          if (this.#closed) return;
          listener.ended(`${reason}; restarting`);
          this.#restartLater(Date.now() - started);
        },
      });
      const capabilities = { workspace: { applyEdit: true } };
      connection
        .request("initialize", { processId: process.pid, capabilities, initializationOptions })
        .catch((error) => listener.ended(error.message));
      // The server takes messages in order, so nothing typed meanwhile has to wait or be lost.
      connection.notify("initialized", {});
      return connection;
    };
    this.#connection = this.#start();
    const { workspace, window } = vscode;
    let focused = window.state.focused;
    this.#subscriptions = vscode.Disposable.from(
      workspace.onDidOpenTextDocument((document) => this.#opened(document)),
      workspace.onDidChangeTextDocument((event) => this.#changed(event)),
      workspace.onDidSaveTextDocument((document) =>
        this.#tell("didSave", document, { text: document.getText() }),
      ),
      workspace.onDidCloseTextDocument((document) => this.#tell("didClose", document, {})),
      // This offers no edit of its own. It is the one way to hear of a paste before it lands.
      vscode.languages.registerDocumentPasteEditProvider(
        { scheme: "file" },
        {
          provideDocumentPasteEdits: (document) =>
            void (this.#pasting = { document, version: document.version }),
        },
        { pasteMimeTypes: ["text/plain"], providedPasteEditKinds: [] },
      ),
      window.onDidChangeWindowState((state) => {
        if (state.focused === focused) return;
        focused = state.focused;
        this.#connection.notify("greenroom/focus", { focused });
      }),
    );
    workspace.textDocuments.forEach((document) => this.#opened(document));
  }

  /**
   * @param {string} method
   * @param {object} params
   */
  request(method, params) {
    return this.#connection.request(method, params);
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#restart);
    this.#subscriptions.dispose();
    return this.#connection.close();
  }

  /** @param {number} lifetime How long the last recorder lasted. */
  #restartLater(lifetime) {
    if (lifetime > SLOWEST_RESTART_MS) this.#restartDelay = FIRST_RESTART_MS;
    this.#restart = setTimeout(() => {
      this.#connection = this.#start();
      // Unsaved text in a window that stayed open is newer than the recording, never a backup.
      for (const document of vscode.workspace.textDocuments) {
        this.#opened(document, document.isDirty);
      }
    }, this.#restartDelay);
    this.#restartDelay = Math.min(2 * this.#restartDelay, SLOWEST_RESTART_MS);
  }

  /**
   * @param {vscode.TextDocument} document
   * @param {boolean} [edited] Whether it may have been typed in while nothing was recording.
   */
  #opened(document, edited = false) {
    const { uri, languageId, version } = document;
    const textDocument = { uri: uri.toString(), languageId, version, text: document.getText() };
    this.#tell("didOpen", document, { textDocument, edited });
  }

  /** @param {vscode.TextDocumentChangeEvent} event */
  #changed(event) {
    if (event.contentChanges.length === 0) return;
    const contentChanges = event.contentChanges.map(({ range, text }) => ({
      range: { start: range.start, end: range.end },
      text,
    }));
    const { document } = event;
    const pasted =
      this.#pasting?.document === document && this.#pasting.version === document.version - 1;
    const reason = reasonFor(event) ?? (pasted ? "paste" : undefined);
    this.#tell("didChange", document, { contentChanges, reason });
  }

  /**
   * @param {string} what
   * @param {vscode.TextDocument} document
   * @param {object} params
   */
  #tell(what, { uri, version }, params) {
    if (uri.scheme !== "file") return;
    const textDocument = { uri: uri.toString(), version };
    this.#connection.notify(`textDocument/${what}`, { textDocument, ...params });
  }
}

/** @param {vscode.TextDocumentChangeEvent} event */
function reasonFor({ reason, document }) {
  if (reason === vscode.TextDocumentChangeReason.Undo) return "undo";
  if (reason === vscode.TextDocumentChangeReason.Redo) return "redo";
  // The first edit after a save looks just like a reload. Only the file tells them apart.
  return !document.isDirty && matchesFile(document) ? "external" : undefined;
}

/** @param {vscode.TextDocument} document */
function matchesFile(document) {
  try {
    return new TextDecoder().decode(fs.readFileSync(document.fileName)) === document.getText();
  } catch {
    return false;
  }
}

module.exports = { Recorder };
