// Playing, and the controls for it.
import { lastMoment } from "./data.js";
import { byId } from "./dom.js";

/** @import {Playhead} from "./playhead.js" */

/** A hidden tab draws no frames, and the time until it is shown again is not played. */
const LONGEST_FRAME = 250;

export class Player {
  button = byId("play");
  speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  skipIdle = /** @type {HTMLInputElement} */ (byId("skip-idle"));
  /** The request for the next frame, or 0 while paused. */
  frame = 0;

  /** @param {Playhead} playhead */
  constructor(playhead) {
    this.playhead = playhead;
  }

  /** From the end, it plays from the start. */
  toggle() {
    if (this.frame) return this.pause();
    if (this.playhead.moment === lastMoment) this.playhead.go(0);
    this.button.setAttribute("aria-pressed", "true");
    this.playFrom(performance.now());
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.button.setAttribute("aria-pressed", "false");
  }

  /** @param {number} way 1 or -1 */
  changeSpeed(way) {
    const index = this.speed.selectedIndex + way;
    if (this.speed.options[index]) this.speed.selectedIndex = index;
  }

  /** @param {number} then */
  playFrom(then) {
    this.frame = requestAnimationFrame((now) => {
      const passed = Math.min(Math.max(now - then, 0), LONGEST_FRAME);
      this.playhead.advance(passed * Number(this.speed.value), this.skipIdle.checked);
      if (this.playhead.moment === lastMoment) this.pause();
      else this.playFrom(now);
    });
  }
}
