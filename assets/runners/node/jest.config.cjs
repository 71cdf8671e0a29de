// Jest's settings for one disposable copy, which this folder is in.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

const own = (/** @type {string} */ name) => path.join(__dirname, name);
const root = path.dirname(__dirname);

// A test that imports nothing finds the solution's exports as `sol`.
const entry = JSON.stringify(path.join(root, process.env.GREENROOM_ENTRY ?? ""));
fs.writeFileSync(
  own("sol.cjs"),
  `Object.defineProperty(globalThis, "sol", { configurable: true, get: () => require(${entry}) });`,
);

module.exports = {
  rootDir: root,
  testRegex: ".",
  cacheDirectory: own("cache"),
  watchman: false,
  testEnvironment: own("environment.cjs"),
  reporters: [own("reporter.cjs")],
  resolver: own("resolver.cjs"),
  testSequencer: own("sequencer.cjs"),
  setupFiles: [own("sol.cjs")],
  transform: process.env.GREENROOM_SWC ? { "\\.(js|ts)$": own("transform.cjs") } : {},
  transformIgnorePatterns: ["/node_modules/"],
};
