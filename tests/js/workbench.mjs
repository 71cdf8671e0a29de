// Real VS Code for a test: code-server on the loopback interface, shown in headless Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { launchBrowser } from "./chromium.mjs";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** Polls until `probe` gives something truthy. */
export async function eventually(what, probe) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(100)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`gave up waiting until ${what}`);
}

/** Opens the workspace file of a handoff, and gives `scenario` the window. */
export async function withWindow(workspaceFile, screenshot, scenario) {
  const profile = path.dirname(workspaceFile);
  const server = spawn(
    path.join(import.meta.dirname, "code-server.sh"),
    [
      ...["--bind-addr", "127.0.0.1:0", "--auth", "none"],
      ...["--disable-telemetry", "--disable-update-check", "--disable-proxy"],
      ...["--user-data-dir", path.join(profile, "user-data")],
      ...["--extensions-dir", path.join(profile, "extensions")],
    ],
    { detached: true, stdio: ["ignore", "pipe", "inherit"] },
  );
  let browser, page;
  try {
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(`${await addressOf(server)}?workspace=${encodeURIComponent(workspaceFile)}`);
    await scenario(new Window(page));
  } finally {
    await page?.screenshot({ path: screenshot }).catch(() => {});
    await browser?.close();
    if (server.exitCode === null) {
      process.kill(-server.pid, "SIGTERM");
      await once(server, "exit");
    }
  }
}

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const address = /HTTP server listening on (\S+)/.exec(line)?.[1];
    if (!address) continue;
    // Its later log lines must go somewhere, or the pipe fills.
    setImmediate(() => server.stdout.resume());
    return address;
  }
  throw new Error("code-server ended before it listened");
}

export class Window {
  constructor(page) {
    this.page = page;
  }

  /** Waits for an element, with `text` in it if that is given. */
  async shows(selector, text) {
    const found = this.page.locator(selector, { hasText: text }).first();
    await found.waitFor();
    return found;
  }

  /** Presses `key` until its popup shows `text`, as a busy language server may miss its turn. */
  summon(key, selector, text) {
    return eventually(`${key} shows "${text}"`, async () => {
      await this.press("Escape", key);
      const popup = this.page.locator(selector, { hasText: text });
      return popup.waitFor({ timeout: 3000 }).then(
        () => true,
        () => false,
      );
    });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  async command(title) {
    await this.press("F1");
    await this.shows(".quick-input-widget input:focus");
    await this.type(title);
    await this.shows(".quick-input-list .monaco-list-row.focused", title);
    await this.press("Enter");
  }

  /**
   * The webview that holds `text`, once one does, with its whole text.
   * @param {string} text
   * @returns {Promise<{frame: import("playwright-core").Frame, all: string}>}
   */
  webviewFrame(text) {
    return eventually(`a webview shows "${text}"`, async () => {
      for (const frame of this.page.frames().slice(1)) {
        const all = await frame.evaluate("document.body.innerText").catch(() => "");
        if (all.includes(text)) return { frame, all };
      }
      return undefined;
    });
  }

  /** The whole text of the webview that holds `text`, once one does. */
  async webview(text) {
    return (await this.webviewFrame(text)).all;
  }
}
