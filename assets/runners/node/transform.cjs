// Turns TypeScript and ES modules into CommonJS with swc. It is also a Jest transformer.
"use strict";

/**
 * @param {string} source
 * @param {string} filename
 * @returns {{code: string, map: string}}
 */
function transform(source, filename) {
  const swc = require(process.env.GREENROOM_SWC ?? "@swc/core");
  const syntax = filename.endsWith(".ts") ? "typescript" : "ecmascript";
  // swc lifts jest.mock() above the imports only if `jest` is the global, which is the same object.
  const text = source.replace(/import\s*\{[^}]*\}(?=\s*from\s*["']@jest\/globals["'])/g, (names) =>
    names.replace(/(?<=[{,]\s*)jest\s*(,|(?=\}))/, (name) => name.replace(/\S/g, " ")),
  );
  try {
    return swc.transformSync(text, {
      filename,
      swcrc: false,
      sourceMaps: true,
      isModule: "unknown",
      module: { type: "commonjs" },
      jsc: { target: "es2022", parser: { syntax }, transform: { hidden: { jest: true } } },
    });
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    throw new SyntaxError(message.split("Caused by:")[0].trim(), { cause: error });
  }
}

module.exports = { process: transform };
