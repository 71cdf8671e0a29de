// Runs test files in the order of their levels, where Jest would take the largest first.
"use strict";

const path = require("node:path");

const files = (process.env.GREENROOM_FILES ?? "").split("\n").map((file) => path.resolve(file));

module.exports = class {
  /** @param {{path: string}[]} tests */
  sort(tests) {
    return [...tests].sort((a, b) => files.indexOf(a.path) - files.indexOf(b.path));
  }

  cacheResults() {}
};
