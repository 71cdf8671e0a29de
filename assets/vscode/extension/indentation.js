// How Enter indents Python, which matches the terminal's editor.
"use strict";

const vscode = require("vscode");

const BLOCK_START =
  /^\s*(async|case|class|def|elif|else|except|finally|for|if|match|try|while|with)\b.*:\s*(#.*)?$/;
/** A statement that ends its block, unless its last character shows that it goes on. */
const BLOCK_END = /^\s+(break|continue|pass|raise|return)\b(?!.*[([{,:\\]\s*$)/;

/**
 * These rules replace VS Code's own, which indent after a colon and never dedent.
 * @returns {vscode.Disposable}
 */
function indentPython() {
  const { Indent, Outdent } = vscode.IndentAction;
  return vscode.languages.setLanguageConfiguration("python", {
    onEnterRules: [
      { beforeText: BLOCK_START, action: { indentAction: Indent } },
      { beforeText: BLOCK_END, afterText: /^\s*$/, action: { indentAction: Outdent } },
    ],
  });
}

module.exports = { indentPython };
