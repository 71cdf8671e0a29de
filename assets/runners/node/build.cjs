// build.cjs FOLDER FILE...: writes each file into the folder as CommonJS.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const transformer = require("./transform.cjs");

const [folder, ...files] = process.argv.slice(2);

try {
  for (const file of files) {
    const { code, map } = transformer.process(fs.readFileSync(file, "utf8"), file);
    const target = path.join(folder, file.replace(/\.ts$/, ".js"));
    const sources = [path.relative(path.dirname(target), file)];
    const inline = Buffer.from(JSON.stringify({ ...JSON.parse(map), sources })).toString("base64");
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, `${code}\n//# sourceMappingURL=data:application/json;base64,${inline}`);
  }
  fs.writeFileSync(path.join(folder, "package.json"), '{"type": "commonjs"}');
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
