// The moment that is on the screen, and how it moves.
import { clockAt, countUpTo, data, editMoments, lastMoment, tapeAt } from "./data.js";

/** @import {Place} from "./data.js" */

/** With idle time skipped, this many milliseconds of a pause play at each of its ends. */
const IDLE_MARGIN = 1000;

/** Each place on the tape at which something happens, from its start to its end. */
const busyTapes = [0, tapeAt[lastMoment]]
  .concat(editMoments.map((moment) => tapeAt[moment]))
  .concat(data.marks.map((mark) => mark.tape))
  .sort((a, b) => a - b);

export class Playhead {
  moment = lastMoment;
  tape = tapeAt[lastMoment];

  /** @param {() => void} moved */
  constructor(moved) {
    this.moved = moved;
  }

  get edits() {
    return countUpTo(editMoments, this.moment);
  }

  /** What the candidate's clock showed. */
  get clock() {
    const since = this.tape - tapeAt[this.moment];
    return Math.min(clockAt[this.moment] + since, clockAt[this.moment + 1] ?? clockAt[lastMoment]);
  }

  /**
   * Negative for a place before this one, and positive for one after it.
   * @param {Place} place
   */
  compare({ moment, tape }) {
    return moment - this.moment || tape - this.tape;
  }

  /**
   * @param {number} moment
   * @param {number} [tape] A place between that moment and the next.
   */
  go(moment, tape = 0) {
    this.moment = Math.min(Math.max(moment, data.first), lastMoment);
    const next = tapeAt[Math.min(this.moment + 1, lastMoment)];
    this.tape = Math.min(Math.max(tape, tapeAt[this.moment]), next);
    this.moved();
  }

  /** @param {number} tape */
  seek(tape) {
    this.go(countUpTo(tapeAt, tape) - 1, tape);
  }

  /**
   * Goes to the last version at which the clock showed this second.
   * @param {number} seconds
   */
  goToClock(seconds) {
    const moment = Math.max(countUpTo(clockAt, seconds * 1000 + 999) - 1, 0);
    this.go(moment, tapeAt[moment] + seconds * 1000 - clockAt[moment]);
  }

  /** @param {number} way 1 or -1 */
  stepEdit(way) {
    if (way > 0) this.go(editMoments[this.edits] ?? lastMoment);
    else this.go((editMoments[this.edits - 1] ?? 0) - 1);
  }

  /**
   * The nearest of `places` in one direction.
   * @template {Place} T
   * @param {T[]} places
   * @param {number} way 1 or -1
   */
  nearest(places, way) {
    if (way > 0) return places.find((place) => this.compare(place) > 0);
    return places.findLast((place) => this.compare(place) < 0);
  }

  /**
   * @param {number} millis
   * @param {boolean} skipsIdle
   */
  advance(millis, skipsIdle) {
    const passed = countUpTo(busyTapes, this.tape);
    const idle = skipsIdle && this.tape >= busyTapes[passed - 1] + IDLE_MARGIN;
    const resumed = idle ? (busyTapes[passed] ?? 0) - IDLE_MARGIN : 0;
    this.seek(Math.max(this.tape, resumed) + millis);
  }
}
