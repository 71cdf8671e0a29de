// Makes the calls of each case on a JavaScript or TypeScript solution. See docs/drivers.md.
"use strict";

const fs = require("node:fs");
const { SourceMap, createRequire } = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

/**
 * @typedef {object} Method
 * @property {string[]} names What the solution may call it, the starter's name first.
 * @property {string[]} parameters Their types, as the interface writes them.
 * @property {string | null} result The type of what is compared.
 * @property {number | null} changes The parameter that is changed in place and is the result.
 * @property {string} signature
 */

/**
 * @typedef {object} Interface
 * @property {string} entry
 * @property {string | null} class
 * @property {string} declaration The class and its constructor, for messages.
 * @property {Method} new
 * @property {Method[]} methods
 */

/** @type {Interface} */
const spec = JSON.parse(fs.readFileSync(".greenroom/interface.json", "utf8"));

const ROOT = process.cwd();
const ANSWERS = 3;
const END_OF_PRINTS = "\x1e\x1f";
const MAX_DEPTH = 30;
const MAX_REPEATED_NODES = 1_000_000;

// Output

/** @type {(descriptor: number, data: string | Buffer) => void} */
function write(descriptor, data) {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length;) {
    try {
      written += fs.writeSync(descriptor, bytes, written);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @param {string} line */
function answer(line) {
  write(1, END_OF_PRINTS);
  write(ANSWERS, `${line}\n`);
}

/** Node's own streams hold text back when a pipe is full, which would part it from its call. */
function makePrintsSynchronous() {
  for (const [name, fd] of Object.entries({ stdout: 1, stderr: 2 })) {
    /** @type {import("node:stream").Writable | undefined} */
    let stream;
    const open = () => {
      const { Writable } = require("node:stream");
      const opened = new Writable({
        write(chunk, _encoding, done) {
          write(fd, chunk);
          done();
        },
      });
      return Object.assign(opened, { fd });
    };
    Object.defineProperty(process, name, { configurable: true, get: () => (stream ??= open()) });
  }
}

// Loading

/** @type {Map<string, string | undefined>} The solution's files, with any source map. */
const loadedFiles = new Map();

/** The file that could not be parsed, and the line if it is known. */
let unparsed = /** @type {{file: string, line: number} | undefined} */ (undefined);

/**
 * Turns a source into the function that runs it as a CommonJS module.
 * @param {string} file
 * @param {string} epilogue Code that runs after the source, in its scope.
 */
function compile(file, epilogue) {
  const source = fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "");
  const scope = ["exports", "require", "module", "__filename", "__dirname"];
  const parse = (/** @type {string} */ code) => vm.compileFunction(code, scope, { filename: file });
  const isModule = /(^|;)\s*(import|export)[ {*"']/m.test(source);
  try {
    const needsSwc = file.endsWith(".ts") || (isModule && "GREENROOM_SWC" in process.env);
    const { code, map } = needsSwc
      ? require(path.join(__dirname, "transform.cjs")).process(source, file)
      : { code: source, map: undefined };
    loadedFiles.set(file, map);
    try {
      return parse(`${code}\n;${epilogue}`);
    } catch {
      // Without the epilogue, the error is about the solution's own text.
      return parse(code);
    }
  } catch (error) {
    if (error instanceof SyntaxError) {
      // V8 starts the stack with "file:line", and swc has "[file:line:column]" in its message.
      const [, line, column] = error.stack?.split(file)[1]?.match(/^:(\d+)(:\d+)?/) ?? [];
      unparsed = { file, line: column ? Number(line) : sourceLine(file, Number(line), Infinity) };
    }
    throw error;
  }
}

/**
 * Runs the entry file, and gives a function that finds what it exports or declares.
 * @param {string[]} names Every name that will be asked for.
 * @returns {(name: string) => any}
 */
function loadSolution(names) {
  const entry = path.resolve(spec.entry);
  /** @type {Record<string, unknown>} */
  const globals = globalThis;
  const builtIn = new Map(names.map((name) => [name, globals[name]]));
  const getters = names.filter(isIdentifier).map((name) => `["${name}", () => ${name}]`);
  const epilogue = `return [${getters.join()}];`;
  /** @type {Map<string, () => unknown>} */
  let declared = new Map();

  const loadOther = require.extensions[".js"];
  for (const extension of [".js", ".cjs", ".mjs", ".ts"]) {
    require.extensions[extension] = (module, filename) => {
      const file = path.relative(ROOT, filename);
      if (/^\.\.|^\.greenroom|node_modules/.test(file)) return loadOther(module, filename);
      const run = compile(file, filename === entry ? epilogue : "");
      const scope = [module.exports, requireFrom(filename), module, filename];
      const returned = run.call(module.exports, ...scope, path.dirname(filename));
      if (filename === entry && Array.isArray(returned)) declared = new Map(returned);
    };
  }
  const exported = require(entry);

  const findDeclared = (/** @type {string} */ name) => {
    try {
      return declared.get(name)?.();
    } catch {
      return undefined;
    }
  };
  return (name) => {
    const defaults = [exported, exported?.default];
    const candidates = [
      ...defaults.map((holder) => holder && Object.hasOwn(holder, name) && holder[name]),
      findDeclared(name),
      ...defaults.filter((it) => it?.name === name || name === spec.class),
    ];
    return candidates.find((it) => typeof it === "function" && it !== builtIn.get(name));
  };
}

/** @param {string} name */
function isIdentifier(name) {
  try {
    vm.compileFunction(`"use strict"; let ${name};`);
    return true;
  } catch {
    return false;
  }
}

/**
 * A `require` for one file. As in TypeScript, "./heap.js" may stand for heap.ts.
 * @param {string} filename
 */
function requireFrom(filename) {
  const plain = createRequire(filename);
  const extended = (/** @type {string} */ id) => {
    const typed = path.resolve(path.dirname(filename), id.replace(/\.js$/, ".ts"));
    return plain(
      filename.endsWith(".ts") && /^\..*\.js$/.test(id) && fs.existsSync(typed) ? typed : id,
    );
  };
  return Object.assign(extended, plain);
}

// Errors

/** The solution has no such method. */
class Missing extends Error {}

/** A result has no form in JSON. The message says what it is. */
class Unwritable extends Error {}

/** @type {(file: string, line: number, column: number) => number} */
function sourceLine(file, line, column) {
  const map = loadedFiles.get(file);
  if (!map) return line;
  const entry = new SourceMap(JSON.parse(map)).findEntry(line - 1, column - 1);
  return "originalLine" in entry ? entry.originalLine + 1 : line;
}

/** @param {unknown} error */
function describeError(error) {
  if (error instanceof Missing) return { message: error.message, frames: [] };
  if (!(error instanceof Error)) {
    return { message: `Uncaught ${require("node:util").inspect(error)}`, frames: [] };
  }
  const frames = [];
  const places = String(error.stack).matchAll(/^ +at (?:(.*?) \()?(.*?):(\d+):(\d+)\)?$/gm);
  for (const [, name = "", file, line, column] of places) {
    if (!loadedFiles.has(file)) continue;
    const shortName = name.replace(/ \[as .*/, "").replace(/.*\./, "");
    frames.unshift([file, sourceLine(file, Number(line), Number(column)), shortName]);
  }
  const message = `${error.name}: ${error.message}`.split("\nRequire stack:")[0];
  return { message, frames };
}

/** @param {object} error */
function errorJson(error) {
  // Greenroom's JSON reader refuses half of a surrogate pair in a message.
  return JSON.stringify(error, (_key, value) =>
    typeof value === "string" ? Buffer.from(value).toString() : value,
  );
}

// Arguments

/** The node classes. A solution's own take the place of these. */
const nodes = {
  ListNode: class ListNode {
    /** @param {ListNode | null} next */
    constructor(val = 0, next = null) {
      this.val = val;
      this.next = next;
    }
  },
  TreeNode: class TreeNode {
    /**
     * @param {TreeNode | null} left
     * @param {TreeNode | null} right
     */
    constructor(val = 0, left = null, right = null) {
      this.val = val;
      this.left = left;
      this.right = right;
    }
  },
};

/**
 * The type of the items of a list or dict; empty for any other type.
 * @param {string} type
 */
function itemType(type) {
  return /^(?:list\[|dict\[str, )(.*)\]/.exec(type)?.[1] ?? "";
}

/** @type {(value: any, type: string) => unknown} */
function toArgument(value, type) {
  if (value === null || !type.includes("Node")) return value;
  if (type === "ListNode") return buildList(value);
  if (type === "TreeNode") return buildTree(value);
  const inner = itemType(type);
  for (const key of Object.keys(value)) value[key] = toArgument(value[key], inner);
  return value;
}

/** @param {number[]} values */
function buildList(values) {
  let head = null;
  for (const value of values.reverse()) {
    const node = new nodes.ListNode(value);
    node.next = head;
    head = node;
  }
  return head;
}

/** @param {(number | null)[]} values */
function buildTree(values) {
  const all = values.map((value) => (value === null ? null : new nodes.TreeNode(value)));
  let child = 1;
  for (const node of all) {
    if (node === null) continue;
    node.left = all[child++] ?? null;
    node.right = all[child++] ?? null;
  }
  return all[0] ?? null;
}

// Results

/**
 * Writes a value as what it is. `type` only says where nodes are expected.
 * @type {(value: any, type: string, depth: number) => string}
 */
function toJson(value, type, depth) {
  if (value === null || value === undefined) return "null";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "boolean" || typeof value === "bigint") return String(value);
  if (typeof value === "number") {
    // Without an exponent, a large float would read as an integer that is out of range.
    return Math.abs(value) > 2 ** 53 ? value.toExponential() : String(value);
  }
  if (depth > MAX_DEPTH) throw new Unwritable("a value that contains itself, or nests too deeply");
  if (type === "ListNode") return toJson(listValues(value), "", depth + 1);
  if (type === "TreeNode") return toJson(treeValues(value), "", depth + 1);

  const inner = itemType(type);
  const itemJson = (/** @type {unknown} */ item) => toJson(item, inner, depth + 1);
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    return `[${Array.from(/** @type {unknown[]} */ (value), itemJson).join()}]`;
  }
  const isPlain = [null, Object.prototype].includes(Object.getPrototypeOf(value));
  if (!isPlain && !(value instanceof Map)) throw new Unwritable(kindOf(value));
  const entries = Array.from(isPlain ? Object.entries(value) : value, ([key, item]) => {
    if (typeof key !== "string") throw new Unwritable("a Map with a key that is not a string");
    return `${JSON.stringify(key)}:${itemJson(item)}`;
  });
  return `{${entries.join()}}`;
}

/** @param {any} value */
function kindOf(value) {
  const name = value.constructor?.name || value[Symbol.toStringTag] || "object";
  return `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
}

/** @type {(node: any, type: string) => unknown} */
function nodeValue(node, type) {
  if (typeof node === "object" && "val" in node) return node.val;
  throw new Unwritable(`${kindOf(node)} in the place of a ${type}`);
}

/** @param {any} head */
function listValues(head) {
  const values = [];
  const seen = new Set();
  for (let node = head; node != null; node = node.next) {
    if (seen.has(node)) throw new Unwritable("a linked list with a cycle");
    seen.add(node);
    values.push(nodeValue(node, "ListNode"));
  }
  return values;
}

/**
 * Level by level. A subtree that is shared is written each time it is reached.
 * @param {any} root
 */
function treeValues(root) {
  const limit = 2 * (countNodes(root) + MAX_REPEATED_NODES);
  const queue = [root];
  for (const node of queue) {
    if (node != null) queue.push(node.left, node.right);
    if (queue.length > limit) throw new Unwritable("a tree that shares too many of its nodes");
  }
  return queue.map((node) => (node == null ? null : nodeValue(node, "TreeNode")));
}

/**
 * Counts the different nodes of a tree, and refuses a cycle.
 * @param {any} root
 */
function countNodes(root) {
  const isAncestor = new Map();
  const stack = [{ node: root, leaving: false }];
  for (let step = stack.pop(); step; step = stack.pop()) {
    const { node, leaving } = step;
    if (leaving) {
      isAncestor.set(node, false);
    } else if (isAncestor.get(node)) {
      throw new Unwritable("a tree with a cycle");
    } else if (node != null && !isAncestor.has(node)) {
      isAncestor.set(node, true);
      stack.push({ node, leaving: true });
      stack.push({ node: node.left, leaving: false }, { node: node.right, leaving: false });
    }
  }
  return isAncestor.size;
}

// Calls

/** @type {Map<string, any>} The solution's classes and functions. */
const definitions = new Map();

/**
 * Finds a method, or a function, and what `this` is to be in it.
 * @type {(method: Method, object: any) => [Function, unknown]}
 */
function findMethod(method, object) {
  for (const name of method.names) {
    if (spec.class === null && definitions.get(name)) return [definitions.get(name), undefined];
    if (object === undefined) continue;
    // A field may have the name of a method, and so hide the one on the prototype.
    for (const holder of [object, Object.getPrototypeOf(object), object.constructor]) {
      const found = holder?.[name];
      if (typeof found !== "function" || found === Reflect.get(Function.prototype, name)) continue;
      if (found === Reflect.get(Object.prototype, name)) continue;
      return [found, holder === object.constructor ? holder : object];
    }
  }
  throw new Missing(`Not implemented: the solution has no ${method.signature}`);
}

/** @param {[number, ...unknown[]][]} calls */
function runCase(calls) {
  // Plain functions may also be the methods of a class called Solution.
  const Class = definitions.get(spec.class ?? "Solution");
  let object = spec.class === null && Class ? new Class() : undefined;
  for (const [index, ...values] of calls) {
    const method = spec.methods[index] ?? spec.new;
    const args = values.map((value, place) => toArgument(value, method.parameters[place]));
    const [callee, receiver] = index < 0 ? [Class] : findMethod(method, object);

    const start = process.hrtime.bigint();
    const returned = index < 0 ? new Class(...args) : Reflect.apply(callee, receiver, args);
    const nanos = process.hrtime.bigint() - start;

    if (index < 0) object = returned;
    const result = method.changes === null ? returned : args[method.changes];
    try {
      answer(`= ${nanos} ${method.result === null ? "null" : toJson(result, method.result, 0)}`);
    } catch (error) {
      if (!(error instanceof Unwritable)) throw error;
      answer(`~ ${nanos} ${JSON.stringify(error.message)}`);
    }
  }
}

/** Loads the solution into `definitions` and `nodes`. */
function load() {
  const functions = spec.class === null ? spec.methods.flatMap((method) => method.names) : [];
  const names = [spec.class ?? "Solution", "ListNode", "TreeNode", ...functions];
  Object.assign(globalThis, nodes);
  const find = loadSolution(names);
  for (const name of names) definitions.set(name, find(name));
  nodes.ListNode = definitions.get("ListNode") ?? nodes.ListNode;
  nodes.TreeNode = definitions.get("TreeNode") ?? nodes.TreeNode;
  if (spec.class !== null && !definitions.get(spec.class)) {
    throw new Missing(`${spec.entry} has no class ${spec.class}. Expected: ${spec.declaration}`);
  }
}

function main() {
  Error.stackTraceLimit = 40;
  makePrintsSynchronous();
  try {
    load();
  } catch (error) {
    const { message, frames } = describeError(error);
    if (unparsed?.line) frames.push([unparsed.file, unparsed.line, ""]);
    write(ANSWERS, `load ${errorJson({ message, frames, syntax: unparsed !== undefined })}\n`);
    return;
  }
  for (const line of fs.readFileSync(".greenroom/calls.jsonl", "utf8").split("\n")) {
    if (line === "") continue;
    const calls = JSON.parse(line);
    answer("case");
    try {
      runCase(calls);
    } catch (error) {
      const described = describeError(error);
      const isUnfinished = /^(\w*Error: |Uncaught ')?not (yet )?implemented/i.test(
        described.message,
      );
      answer(`${isUnfinished ? "?" : "!"} ${errorJson(described)}`);
    }
  }
  write(ANSWERS, "end\n");
}

main();
// A timer that the solution left would keep the process alive.
process.exit(0);
