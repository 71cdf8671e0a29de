const HORIZON = 100;

export class Passes {
  /** @type {Map<string, number>} */
  #ends = new Map();

  /**
   * @param {number} now
   * @param {string} id
   * @param {number} ttl
   * @returns {boolean} Whether the pass was issued.
   */
  issue(now, id, ttl) {
    if (ttl <= 0 || this.#endsAt(now).has(id)) return false;
    this.#ends.set(id, now + ttl);
    return true;
  }

  /**
   * @param {number} now
   * @param {string} id
   * @param {number} extra
   * @returns {number | null} The new end.
   */
  extend(now, id, extra) {
    const end = this.#endsAt(now).get(id);
    if (end === undefined || extra <= 0) return null;
    const later = Math.max(end, Math.min(end + extra, now + HORIZON));
    this.#ends.set(id, later);
    return later;
  }

  /**
   * @param {number} now
   * @returns {string[]} The valid passes, as "ID(REMAINING)".
   */
  valid(now) {
    return [...this.#endsAt(now)]
      .sort(([idA, endA], [idB, endB]) => endA - endB || (idA < idB ? -1 : 1))
      .map(([id, end]) => `${id}(${end - now})`);
  }

  /**
   * The ends of the valid passes. Expiry is decided here and nowhere else.
   * @param {number} now
   */
  #endsAt(now) {
    for (const [id, end] of this.#ends) {
      if (end <= now) this.#ends.delete(id);
    }
    return this.#ends;
  }
}
