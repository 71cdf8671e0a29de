// The standard parts of the protocol: diagnostics, edits, completion and parameter hints.
"use strict";

const vscode = require("vscode");

const PYRIGHT = "ms-pyright.pyright";
const RUFF = "charliermarsh.ruff";

/** @typedef {{line: number, character: number}} Position */

/** @param {{start: Position, end: Position}} range */
function rangeOf({ start, end }) {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** What Greenroom has to supply, because no extension does. */
function missingTools() {
  const language = vscode.workspace.getConfiguration("interviewPractice").get("language");
  /** @param {string} id */
  const lacks = (id) => language !== "python" || !vscode.extensions.getExtension(id);
  return { completion: lacks(PYRIGHT), lint: lacks(RUFF) };
}

/**
 * @param {vscode.DiagnosticCollection} collection
 * @param {{uri: string, diagnostics: any[]}} params
 */
function showDiagnostics(collection, { uri, diagnostics }) {
  const { lint } = missingTools();
  const wanted = diagnostics.filter(({ source }) => lint || source !== "lint");
  collection.set(
    vscode.Uri.parse(uri),
    wanted.map(({ range, message, severity, source }) =>
      Object.assign(new vscode.Diagnostic(rangeOf(range), message, severity - 1), { source }),
    ),
  );
}

/** @param {{edit: {changes: Record<string, any[]>}}} params */
async function applyEdit({ edit }) {
  const changes = new vscode.WorkspaceEdit();
  for (const [uri, edits] of Object.entries(edit.changes)) {
    for (const { range, newText } of edits) {
      changes.replace(vscode.Uri.parse(uri), rangeOf(range), newText);
    }
  }
  return { applied: await vscode.workspace.applyEdit(changes) };
}

/** @param {import("./recorder").Recorder} recorder */
function provideCompletion(recorder) {
  /**
   * @param {string} method
   * @param {vscode.TextDocument} document
   * @param {vscode.Position} position
   */
  const ask = (method, document, position) =>
    recorder
      .request(`textDocument/${method}`, { textDocument: { uri: `${document.uri}` }, position })
      .catch(() => null);
  /** @type {vscode.CompletionItemProvider} */
  const completions = {
    async provideCompletionItems(document, position) {
      /** @type {any[] | null} */
      const items = await ask("completion", document, position);
      const converted = (items ?? []).map((item) => ({ ...item, kind: item.kind - 1 }));
      // A slow server's place is taken by the file's own words, so the next letter asks again.
      return new vscode.CompletionList(converted, true);
    },
  };
  /** @type {vscode.SignatureHelpProvider} */
  const hints = {
    async provideSignatureHelp(document, position) {
      const help = await ask("signatureHelp", document, position);
      return help && { activeSignature: 0, ...help };
    },
  };
  const files = { scheme: "file" };
  return vscode.Disposable.from(
    vscode.languages.registerCompletionItemProvider(files, completions, "."),
    vscode.languages.registerSignatureHelpProvider(files, hints, "(", ","),
  );
}

module.exports = { applyEdit, missingTools, provideCompletion, showDiagnostics };
