// Connects the parts of the page to each other, and to keys and buttons.
import { data, lastMoment } from "./data.js";
import { byId } from "./dom.js";
import { FileTabs } from "./files.js";
import { Panes } from "./panes.js";
import { Player } from "./player.js";
import { Playhead } from "./playhead.js";
import { buildTimeline, updateTimeline } from "./timeline.js";

/** @import {Mark} from "./data.js" */

const JUMP_MILLIS = 30_000;
const SIDEWAYS_PIXELS = 120;

const files = new FileTabs();
const panes = new Panes(goToMark);
const playhead = new Playhead(() => {
  updateTimeline(playhead);
  panes.update(playhead);
  files.update(playhead.moment, playhead.edits);
});
const player = new Player(playhead);
const help = /** @type {HTMLDialogElement} */ (byId("keys"));

/** @param {Mark | undefined} mark */
function goToMark(mark) {
  if (!mark) return;
  player.pause();
  playhead.go(mark.moment, mark.tape);
  if (mark.note) files.showPlaceOf(mark.note);
}

/** @param {number} way */
function stepEdit(way) {
  player.pause();
  playhead.stepEdit(way);
}

/** @param {number} way */
function stepLevel(way) {
  const band = playhead.nearest(data.bands, way);
  if (band) playhead.go(band.moment);
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? preferred) === "dark" ? "light" : "dark";
}

/** Goes to the time that ends the address, as in `#12:30`, or else to the end. */
function followAddress() {
  const time = /^#(\d+):([0-5]\d)$/.exec(location.hash);
  if (time) playhead.goToClock(Number(time[1]) * 60 + Number(time[2]));
  else playhead.go(lastMoment);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": () => player.toggle(),
  "-": () => player.changeSpeed(-1),
  "+": () => player.changeSpeed(1),
  "=": () => player.changeSpeed(1),
  i: () => player.skipIdle.click(),
  ArrowLeft: () => stepEdit(-1),
  ArrowRight: () => stepEdit(1),
  ",": () => playhead.seek(playhead.tape - JUMP_MILLIS),
  ".": () => playhead.seek(playhead.tape + JUMP_MILLIS),
  "[": () => goToMark(playhead.nearest(data.marks, -1)),
  "]": () => goToMark(playhead.nearest(data.marks, 1)),
  "{": () => stepLevel(-1),
  "}": () => stepLevel(1),
  Home: () => playhead.go(0),
  End: () => playhead.go(lastMoment),
  "<": () => files.code.pane.scrollBy(-SIDEWAYS_PIXELS, 0),
  ">": () => files.code.pane.scrollBy(SIDEWAYS_PIXELS, 0),
  n: () => files.showNext(),
  t: switchTheme,
  "?": () => help.showModal(),
};
panes.panes.forEach((pane, index) => {
  KEYS[index + 1] = () => {
    panes.show(index);
    pane.focus();
  };
});

const BUTTON_KEYS = {
  play: " ",
  "previous-edit": "ArrowLeft",
  "next-edit": "ArrowRight",
  "previous-mark": "[",
  "next-mark": "]",
  theme: "t",
  "show-keys": "?",
};
for (const [id, key] of Object.entries(BUTTON_KEYS)) byId(id).addEventListener("click", KEYS[key]);

addEventListener("keydown", (event) => {
  // Some layouts type brackets with Alt, or with AltGr, which is reported as Ctrl+Alt.
  const typed = "[]{}".includes(event.key) && event.altKey;
  if (help.open || event.metaKey || ((event.ctrlKey || event.altKey) && !typed)) return;
  const pressable = document.activeElement?.matches("button, select, [type=checkbox]");
  if (!Object.hasOwn(KEYS, event.key) || (event.key === " " && pressable)) return;
  event.preventDefault();
  KEYS[event.key]();
});
// A clicked button gives up the focus, so that Space goes on meaning play.
addEventListener("click", ({ detail, target }) => {
  if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
});
addEventListener("hashchange", followAddress);

buildTimeline((tape) => playhead.seek(tape), goToMark);
followAddress();
