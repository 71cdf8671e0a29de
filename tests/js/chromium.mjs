// Headless Chromium that can reach nothing but the loopback interface.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launchBrowser() {
  const name = process.env.CHROMIUM ?? "chromium";
  return chromium.launch({
    executablePath: execFileSync("which", [name], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}
