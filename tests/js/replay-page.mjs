// Reads a replay page in real Chromium, for tests/e2e/review/html.rs.
//   node replay-page.mjs PAGE texts MM:SS...   prints every file's text at those times, as JSON
//   node replay-page.mjs PAGE controls         checks the page of the attempt in tests/fixtures/v1
/* global document, getComputedStyle, location, window */
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./chromium.mjs";

const [file, scenario, ...times] = process.argv.slice(2);
const address = pathToFileURL(file).href;

async function texts(page) {
  const versions = [];
  for (const time of times) {
    await page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          window.addEventListener("hashchange", () => resolve(), { once: true });
          location.hash = hash;
        }),
      time,
    );
    assert.equal(await page.textContent("#clock"), time);
    assert.ok(await page.evaluate(caretIsInView), `the last edit is out of view at ${time}`);
    const files = {};
    for (let left = await page.locator("#files button").count(); left > 0; left--) {
      const name = await page.textContent("#files [aria-pressed=true]");
      files[name] = await page.textContent("#lines");
      await page.keyboard.press("n");
    }
    versions.push(files);
  }
  assert.equal(await page.locator("script").count(), 2);
  assert.equal(await page.locator("a, img, main b").count(), 0);
  console.log(JSON.stringify(versions));
}

/** Runs in the page. There is no caret if the file of the last edit has been closed. */
function caretIsInView() {
  const caret = document.querySelector(".caret")?.getBoundingClientRect();
  if (!caret) return true;
  const { top, bottom, left, right } = document.getElementById("code").getBoundingClientRect();
  return caret.top >= top && caret.bottom <= bottom && caret.left >= left && caret.right <= right;
}

async function controls(page) {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const shows = async (selector, pattern) => assert.match(await page.innerText(selector), pattern);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

  await shows("#edit", /^Edit 33 of 33/);
  await shows("#results", /L2 exam result failed/);
  await shows("#lines .keyword >> nth=0", /^def$/);
  await shows("#lines .comment >> nth=0", /^# off by one$/);
  await press("Home");
  await shows("#results", /No tests had been run yet/);
  await press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await shows("#edit", /^Edit 2 of/);
  await shows(".line.current", /return n \*\s*$/);
  await press("]");
  await shows("#results", /L1 run passed/);
  await press("End", "{");
  await shows("#edit", /^Edit 4 of/);

  await press("3");
  await shows("#spec:visible", /Return twice n/);
  await press("4");
  await shows("#scorecard:visible table", /Level\s+Time\s+Budget/);
  await press("5", "Tab", "Enter");
  await shows("#feedback :focus", /Why add one\?/);
  assert.equal(await page.getAttribute(".line.current", "data-number"), "6");
  await press("2");
  await shows("#marks [aria-current]", /Why add one\?/);

  await press("Home", "+", "+", "+", "+", "+");
  assert.equal(await page.inputValue("#speed"), "64");
  await press("Space");
  await page.waitForSelector("#edit:has-text('Edit 33 of')");
  await page.waitForSelector("#play[aria-pressed=false]");
  await page.click("#scrubber", { position: { x: 1, y: 10 } });
  await shows("#edit", /^Edit 0 of/);

  await press("?");
  await shows("dialog[open]", /Play or pause/);
  await press("Escape");
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await background(), light);
  await press("t");
  assert.equal(await background(), light);

  await page.setViewportSize({ width: 360, height: 640 });
  for (const control of await page.locator("header button, nav button, #controls > *").all()) {
    const { x, y, width, height } = await control.boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && y + height <= 640, await control.innerHTML());
  }
}

const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
  // A breach of the page's policy is reported on the console.
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url() === address || problems.push(request.url()));
  await page.goto(address);
  assert.deepEqual(problems, []);
  await { texts, controls }[scenario](page);
  assert.deepEqual(problems, []);
} finally {
  await browser.close();
}
