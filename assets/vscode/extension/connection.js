// JSON-RPC with one `greenroom lsp` process.
"use strict";

const { spawn } = require("node:child_process");

/** How long a closing window waits for the recording to be sealed. */
const SHUTDOWN_TIMEOUT_MS = 4000;

/**
 * @typedef {object} Launch
 * @property {string} command
 * @property {string[]} args
 * @property {Record<string, string>} env
 *
 * @typedef {object} Listener
 * @property {(method: string, params: any) => unknown} message Its result answers a request.
 * @property {(reason: string) => void} ended
 */

class Refusal extends Error {
  /** @param {{code: number, message: string}} error */
  constructor({ code, message }) {
    super(message);
    /** A newer request took this one's place. */
    this.superseded = code === -32800 || code === -32801;
  }
}

class Connection {
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #pending = new Map();
  #nextId = 1;
  #unread = Buffer.alloc(0);
  /** @type {string | undefined} */
  #ending;
  #child;
  #listener;

  /**
   * @param {Launch} launch
   * @param {Listener} listener
   */
  constructor({ command, args, env }, listener) {
    this.#listener = listener;
    this.#child = spawn(command, args, { env: { ...process.env, ...env } });
    let lastError = "";
    this.#child.stderr.on("data", (bytes) => (lastError = String(bytes).trim()));
    this.#child.stdout.on("data", (bytes) => this.#read(bytes));
    // A write to a process that has died; its end is reported below.
    this.#child.stdin.on("error", () => {});
    this.#child.on("error", (error) => this.#end(`${error.message}; run the handoff again`));
    this.#child.on("exit", (code, signal) =>
      this.#end(lastError || `the recorder ended with ${signal ?? `status ${code}`}`),
    );
  }

  /**
   * @param {string} method
   * @param {object} [params]
   */
  notify(method, params) {
    this.#send({ method, params });
  }

  /**
   * @param {string} method
   * @param {object} [params]
   * @returns {Promise<any>}
   */
  request(method, params) {
    return new Promise((resolve, reject) => {
      if (this.#ending) return reject(new Error(`Not recording: ${this.#ending}.`));
      this.#pending.set(this.#nextId, { resolve, reject });
      this.#send({ id: this.#nextId++, method, params });
    });
  }

  async close() {
    const timer = setTimeout(() => this.#child.kill(), SHUTDOWN_TIMEOUT_MS);
    await this.request("shutdown").catch(() => {});
    this.notify("exit");
    clearTimeout(timer);
  }

  /** @param {object} message */
  #send(message) {
    // Half a surrogate pair is not text; U+FFFD takes as many columns.
    const body = JSON.stringify({ jsonrpc: "2.0", ...message }, (_, value) =>
      typeof value === "string" ? value.toWellFormed() : value,
    );
    this.#child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  /** @param {Buffer} bytes */
  #read(bytes) {
    this.#unread = Buffer.concat([this.#unread, bytes]);
    for (;;) {
      const header = /^Content-Length: (\d+)\r\n\r\n/.exec(this.#unread.toString("latin1", 0, 64));
      if (!header) return;
      const end = header[0].length + Number(header[1]);
      if (this.#unread.length < end) return;
      const body = this.#unread.toString("utf8", header[0].length, end);
      this.#unread = this.#unread.subarray(end);
      void this.#take(JSON.parse(body));
    }
  }

  /** @param {{id?: any, method?: string, params?: any, result?: any, error?: any}} message */
  async #take({ id, method, params, result, error }) {
    if (method) {
      const answer = await this.#listener.message(method, params);
      if (id !== undefined) this.#send({ id, result: answer ?? null });
      return;
    }
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (error) pending?.reject(new Refusal(error));
    else pending?.resolve(result);
  }

  /** @param {string} reason */
  #end(reason) {
    if (this.#ending) return;
    this.#ending = reason;
    this.#pending.forEach(({ reject }) => reject(new Error(`Not recording: ${reason}.`)));
    this.#listener.ended(reason);
  }
}

module.exports = { Connection, Refusal };
