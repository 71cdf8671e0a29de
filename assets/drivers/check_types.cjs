// check_types.cjs MARKER strict|loose FILE...: checks the types of a TypeScript solution.
// It writes the marker file if they are right, so that a build can be skipped the next time.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const ts = require(process.env.GREENROOM_TYPESCRIPT ?? "typescript");

/** What Node and the driver provide, in the place of the @types/node package. */
const GLOBALS = `
declare var console: Record<
  "assert" | "count" | "debug" | "dir" | "error" | "group" | "groupEnd" | "info" | "log" | "table"
    | "time" | "timeEnd" | "timeLog" | "trace" | "warn",
  (...data: any[]) => void
>;
declare var performance: { now(): number };
declare function structuredClone<T>(value: T): T;
declare var Buffer: any, TextDecoder: any, TextEncoder: any, URL: any;
declare var exports: any, module: any, process: any, require: any;
declare var clearInterval: any, clearTimeout: any, setInterval: any, setTimeout: any;
declare module "node:*";
${require("node:module")
  .builtinModules.map((name) => `declare module "${name}";`)
  .join("\n")}
declare class ListNode {
  val: number;
  next: ListNode | null;
  constructor(val?: number, next?: ListNode | null);
}
declare class TreeNode {
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;
  constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
}
`;

const [marker, strictness, ...files] = process.argv.slice(2);
const globalsFile = path.join(__dirname, "globals.d.ts");
fs.writeFileSync(globalsFile, GLOBALS);

const settings = {
  strict: strictness === "strict",
  target: "es2022",
  lib: ["es2022"],
  types: [],
  module: "preserve",
  // In a module, the solution's names may be those of globals.
  moduleDetection: "force",
  allowImportingTsExtensions: true,
  allowJs: true,
  noEmit: true,
  skipLibCheck: true,
};
const { options } = ts.convertCompilerOptionsFromJson(settings, ".");
const errors = ts.getPreEmitDiagnostics(ts.createProgram([globalsFile, ...files], options));

for (const { file, start, code, messageText } of errors) {
  let place = "";
  if (file) {
    const { line, character } = file.getLineAndCharacterOfPosition(start);
    place = `${path.relative(".", file.fileName)}:${line + 1}:${character + 1}: `;
  }
  console.error(`${place}error TS${code}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
}
if (errors.length === 0) {
  fs.writeFileSync(marker, "");
} else {
  process.exitCode = 1;
}
