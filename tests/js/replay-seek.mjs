// Times seeks in a replay page, for tests/bench/html.rs, and prints them as JSON.
//   node replay-seek.mjs PAGE
/* global document, requestAnimationFrame */
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./chromium.mjs";

/** Runs in the page. A seek lasts from the slider's event until its frame is laid out and painted. */
async function measure() {
  const [PLACES, VISITS, STRIDE] = [136, 3, 59];
  const open = performance.getEntriesByType("navigation")[0].loadEventEnd;
  const last_text = document.getElementById("lines").textContent;
  const scrubber = document.getElementById("scrubber");
  const seeks = Array.from({ length: PLACES }, () => []);
  for (let visit = 0; visit < PLACES * VISITS; visit++) {
    const place = (visit * STRIDE) % PLACES;
    await new Promise((resolve) => setTimeout(resolve, 30));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    scrubber.valueAsNumber = (scrubber.max * place) / (PLACES - 1);
    scrubber.dispatchEvent(new Event("input"));
    // A task that is posted during a frame runs once that frame has been painted.
    await new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
    seeks[place].push(performance.now() - start);
  }
  return { open, seeks, last_text };
}

const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
  await page.goto(pathToFileURL(process.argv[2]).href);
  console.log(JSON.stringify(await page.evaluate(measure)));
} finally {
  await browser.close();
}
