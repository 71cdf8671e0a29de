// Jest's Node environment, made to select tests and to report each as it starts and ends.
"use strict";

const { Console } = require("node:console");
const { createRequire } = require("node:module");
const { realpathSync } = require("node:fs");
const path = require("node:path");
const { inspect } = require("node:util");
const { emit, describe, frames, state } = require("./events.cjs");

const { TestEnvironment } = createRequire(realpathSync(process.argv[1]))("jest-environment-node");

const BOUNDARY = "\x1e\x1egreenroom\x1e\x1e";
const EQUALITIES = ["toBe", "toEqual", "toStrictEqual"];
const selection = new RegExp(process.env.GREENROOM_SELECT ?? "");
// Taken now, since a test may replace it.
const print = process.stdout.write.bind(process.stdout);

// Node would queue a flood of output in memory, and lose it when the process is killed.
for (const stream of [process.stdout, process.stderr]) {
  Reflect.get(stream, "_handle")?.setBlocking?.(true);
}

/** @param {unknown} value */
function shown(value) {
  const whole = { depth: 8, maxArrayLength: null, maxStringLength: null };
  return inspect(value, { ...whole, breakLength: Infinity, compact: true, sorted: true });
}

/** @param {any} error */
function result(error) {
  const matcher = error?.matcherResult;
  if (!matcher) {
    return { outcome: error?.code === "ERR_ASSERTION" ? "failed" : "error", ...describe(error) };
  }
  const failure = { outcome: "failed", ...describe(error) };
  if (!EQUALITIES.includes(matcher.name) || matcher.pass) {
    return failure;
  }
  const message = failure.message.split("\n")[0];
  return { ...failure, message, expected: shown(matcher.expected), actual: shown(matcher.actual) };
}

/** @param {any} test */
function titleOf(test) {
  const names = [];
  for (let block = test; block.parent; block = block.parent) {
    names.unshift(block.name);
  }
  return names.join(" › ");
}

module.exports = class extends TestEnvironment {
  /**
   * @param {object} config
   * @param {{testPath: string}} context
   */
  constructor(config, context) {
    super(config, context);
    this.file = path.relative(process.cwd(), context.testPath);
    /** @type {Map<string, number>} */
    this.seen = new Map();
    /** @type {bigint | undefined} */
    this.started = undefined;
  }

  async setup() {
    await super.setup();
    this.global.console = new Console(process.stdout, process.stderr);
  }

  /**
   * @param {{name: string, test?: any}} event
   * @param {any} run
   */
  handleTestEvent({ name, test }, run) {
    if (name === "add_test") {
      // Output can be told apart only if tests take turns.
      run.currentDescribeBlock.children.at(-1).concurrent = false;
    } else if (name === "run_start") {
      emit("found", { tests: this.count(run.rootDescribeBlock) });
    } else if (name === "test_start") {
      this.start(test);
    } else if (name === "test_skip" || name === "test_todo") {
      this.finish({ outcome: "skipped" });
    } else if (name === "test_done") {
      const [error] = test.errors;
      state.anyFailed ||= test.errors.length > 0;
      // Jest pairs an error with the place where its test or hook was declared.
      const thrown = Array.isArray(error) ? (error[0] ?? error[1]) : error;
      this.finish(test.errors.length > 0 ? result(thrown) : { outcome: "passed" });
    }
  }

  /**
   * How many of the tests in a block are selected.
   * @param {any} block
   * @returns {number}
   */
  count(block) {
    if (block.type === "test") {
      return Number(selection.test(`${this.file}::${titleOf(block)}`));
    }
    let tests = 0;
    for (const child of block.children) {
      tests += this.count(child);
    }
    return tests;
  }

  /** @param {any} test */
  start(test) {
    const title = titleOf(test);
    const count = (this.seen.get(title) ?? 0) + 1;
    this.seen.set(title, count);
    const id = `${this.file}::${title}${count > 1 ? ` (${count})` : ""}`;
    if (!selection.test(id) || (state.anyFailed && process.env.GREENROOM_FAILFAST)) {
      test.mode = "skip";
      return;
    }
    const declared = frames(test.asyncError.stack).find(([file]) => `${file}`.endsWith(this.file));
    print(BOUNDARY);
    emit("start", { id, name: test.name, file: this.file, line: declared?.[1] ?? 1 });
    this.started = process.hrtime.bigint();
  }

  /** @param {object} fields */
  finish(fields) {
    if (this.started !== undefined) {
      const seconds = Number(process.hrtime.bigint() - this.started) / 1e9;
      this.started = undefined;
      print(BOUNDARY);
      emit("finish", { seconds, ...fields });
    }
  }
};
