// The timeline: marks, edit activity, level bands and the position.
import { clockAt, data, lastMoment, tapeAt } from "./data.js";
import { byId, element } from "./dom.js";

/** @import {Mark} from "./data.js" */
/** @import {Playhead} from "./playhead.js" */

const tapeLength = Math.max(tapeAt[lastMoment], 1);
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));

/** @param {number} tape */
function percentOfTape(tape) {
  return `${(100 * tape) / tapeLength}%`;
}

/** @param {number} millis */
function clockTime(millis) {
  const parts = [millis / 60_000, (millis / 1000) % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/**
 * @param {(tape: number) => void} seek
 * @param {(mark: Mark) => void} goToMark
 */
export function buildTimeline(seek, goToMark) {
  for (const mark of data.marks) {
    const sign = element("span", mark.tone, mark.symbol);
    sign.style.left = percentOfTape(mark.tape);
    sign.title = `${mark.clock} ${mark.text}`;
    sign.addEventListener("click", () => goToMark(mark));
    byId("signs").append(sign);
  }
  const most = Math.max(1, ...data.activity);
  for (const edits of data.activity) {
    const bar = element("div", "");
    bar.style.height = `${100 * Math.sqrt(edits / most)}%`;
    byId("activity").append(bar);
  }
  data.bands.forEach(({ label, tape }, index) => {
    const band = element("div", "", label);
    band.style.left = percentOfTape(tape);
    band.style.width = percentOfTape((data.bands[index + 1]?.tape ?? tapeLength) - tape);
    byId("bands").append(band);
  });
  byId("length").textContent = clockTime(clockAt[lastMoment]);
  scrubber.max = String(tapeLength);
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
}

/** @param {Playhead} playhead */
export function updateTimeline({ tape, clock, edits }) {
  const writer = data.writers[edits] ? ` (${data.writers[edits]})` : "";
  const [done, all] = [edits, data.edits.length].map((count) => count.toLocaleString("en"));
  byId("clock").textContent = clockTime(clock);
  byId("edit").textContent = `Edit ${done} of ${all}${writer}`;
  byId("needle").style.left = percentOfTape(tape);
  scrubber.valueAsNumber = tape;
  scrubber.setAttribute("aria-valuetext", `${clockTime(clock)}, edit ${done} of ${all}`);
}
