// Paths are relative to the repository's root, from which lint.sh runs.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const NODE = ["assets/drivers/**", "assets/runners/**", "assets/vscode/**", "tests/**"];

export default [
  // The conformance solutions are written as candidates write them, mistakes included.
  { ignores: ["target/", "tests/conformance*/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: NODE, languageOptions: { globals: globals.node } },
  { files: ["assets/**"], ignores: NODE, languageOptions: { globals: globals.browser } },
  { files: ["assets/vscode/**/*.js"], languageOptions: { sourceType: "commonjs" } },
  { files: ["tests/solutions/**"], languageOptions: { sourceType: "script" } },
  { files: ["exercises/**"], languageOptions: { globals: { ...globals.node, ...globals.jest } } },
  ...typescript.config({
    files: ["exercises/**/*.ts"],
    extends: [typescript.configs.recommended],
    // A starter's methods do not use their parameters yet.
    rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] },
  }),
];
