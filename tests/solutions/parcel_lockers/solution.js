/* exported ParcelLockers */
const NEVER = Infinity;

function compareIds(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}

class ParcelLockers {
  #clock = 0;
  #lockers = new Map();
  #current = new Map();
  #stays = [];

  // Level 1

  addLocker(lockerId, size) {
    if (size < 1 || this.#lockers.has(lockerId)) return false;
    this.#lockers.set(lockerId, { id: lockerId, size, deposits: 0, free: true });
    return true;
  }

  deposit(parcelId, size) {
    return this.depositUntil(parcelId, size, NEVER);
  }

  collect(parcelId) {
    const stay = this.#current.get(parcelId);
    if (!stay) return null;
    this.#endStay(stay, this.#clock);
    return stay.locker.id;
  }

  locate(parcelId) {
    return this.#current.get(parcelId)?.locker.id ?? null;
  }

  // Level 2

  busiestLockers(n) {
    return [...this.#lockers.values()]
      .sort((a, b) => b.deposits - a.deposits || compareIds(a.id, b.id))
      .slice(0, Math.max(n, 0))
      .map((locker) => `${locker.id}(${locker.deposits})`);
  }

  freeLockers(size) {
    return this.#fitting(size).map((locker) => locker.id);
  }

  wastedSpace() {
    return [...this.#current.values()].reduce((sum, stay) => sum + stay.locker.size - stay.size, 0);
  }

  // Level 3

  depositUntil(parcelId, size, deadline) {
    const [locker] = this.#fitting(size);
    if (!locker || deadline <= this.#clock || this.#current.has(parcelId)) return null;
    locker.free = false;
    locker.deposits++;
    const stay = { parcelId, size, locker, start: this.#clock, deadline, end: NEVER };
    this.#current.set(parcelId, stay);
    this.#stays.push(stay);
    return locker.id;
  }

  extend(parcelId, minutes) {
    const stay = this.#current.get(parcelId);
    if (minutes < 1 || !stay || stay.deadline === NEVER) return null;
    stay.deadline += minutes;
    return stay.deadline;
  }

  advanceTo(timestamp) {
    this.#clock = Math.max(this.#clock, timestamp);
    const due = [...this.#current.values()]
      .filter((stay) => stay.deadline <= this.#clock)
      .sort((a, b) => a.deadline - b.deadline || compareIds(a.parcelId, b.parcelId));
    for (const stay of due) this.#endStay(stay, stay.deadline);
    return due.map((stay) => stay.parcelId);
  }

  // Level 4

  history(parcelId) {
    return this.#stays
      .filter((stay) => stay.parcelId === parcelId)
      .flatMap(({ locker, start, deadline, end }) => {
        const arrival = `in:${locker.id}@${start}`;
        if (end === NEVER) return [arrival];
        return [arrival, `${end === deadline ? "expired" : "out"}:${locker.id}@${end}`];
      });
  }

  parcelAt(lockerId, timestamp) {
    if (timestamp > this.#clock) return null;
    const stay = this.#stays.find(
      ({ locker, start, end }) => locker.id === lockerId && start <= timestamp && timestamp < end,
    );
    return stay?.parcelId ?? null;
  }

  #fitting(size) {
    if (size < 1) return [];
    return [...this.#lockers.values()]
      .filter((locker) => locker.free && locker.size >= size)
      .sort((a, b) => a.size - b.size || compareIds(a.id, b.id));
  }

  #endStay(stay, time) {
    stay.end = time;
    stay.locker.free = true;
    this.#current.delete(stay.parcelId);
  }
}
