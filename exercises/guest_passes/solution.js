export class Passes {
  /**
   * @param {number} now
   * @param {string} id
   * @param {number} ttl
   * @returns {boolean} Whether the pass was issued.
   */
  issue(now, id, ttl) {
    throw new Error(`Not implemented: issue(${now}, ${id}, ${ttl})`);
  }

  /**
   * @param {number} now
   * @param {string} id
   * @param {number} extra
   * @returns {number | null} The new end.
   */
  extend(now, id, extra) {
    throw new Error(`Not implemented: extend(${now}, ${id}, ${extra})`);
  }

  /**
   * @param {number} now
   * @returns {string[]} The valid passes, as "ID(REMAINING)".
   */
  valid(now) {
    throw new Error(`Not implemented: valid(${now})`);
  }
}
