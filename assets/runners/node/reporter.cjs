// Reports what goes wrong outside any test, and that the run reached its end.
"use strict";

const { emit, describe } = require("./events.cjs");

module.exports = class {
  /**
   * @param {unknown} _file
   * @param {{testExecError?: {message?: string, stack?: string}}} result
   */
  onTestResult(_file, { testExecError: error }) {
    if (!error || error.message?.includes("must contain at least one test")) {
      return;
    }
    const stack = error.stack ?? "";
    // A syntax error's place comes before its message, and in no frame.
    const syntax = /^([^]*?SyntaxError: [^]*?)(?=^\s+at |$(?![^]))/m.exec(stack);
    const fields = syntax ? { kind: "compile", message: syntax[1] } : describe(error);
    emit("problem", fields);
  }

  onRunComplete() {
    emit("end");
    // Timers that the solution left running must not hold up the result.
    process.exit(0);
  }
};
