/* exported Pantry */
function increase(counts, name, units) {
  counts.set(name, (counts.get(name) ?? 0) + units);
}

/** The positive counts as "name(count)", highest first, with ties in name order. */
function ranked(counts) {
  return [...counts]
    .filter(([, count]) => count > 0)
    .sort(([nameA, a], [nameB, b]) => b - a || (nameA < nameB ? -1 : 1))
    .map(([name, count]) => `${name}(${count})`);
}

class Pantry {
  #clock = 0;
  #stocks = new Map();
  #usage = new Map();
  #batches = new Map();
  #changes = [];

  // Level 1

  add(item, amount) {
    if (amount < 1) return null;
    this.#change(item, amount, this.#clock);
    return this.stock(item);
  }

  use(item, amount) {
    if (amount < 1 || amount > this.stock(item)) return null;
    this.#take(item, amount, null);
    return this.stock(item);
  }

  stock(item) {
    return this.#stocks.get(item) ?? 0;
  }

  // Level 2

  cook(dish, items, amounts) {
    if (items.length === 0 || items.length !== amounts.length) return false;
    if (amounts.some((amount) => amount < 1)) return false;
    const needed = new Map();
    items.forEach((item, i) => increase(needed, item, amounts[i]));
    if ([...needed].some(([item, amount]) => amount > this.stock(item))) return false;
    for (const [item, amount] of needed) this.#take(item, amount, dish);
    return true;
  }

  mostUsed(n) {
    return ranked(this.#usage).slice(0, Math.max(n, 0));
  }

  shoppingList(target) {
    return ranked(new Map([...this.#stocks].map(([item, stock]) => [item, target - stock])));
  }

  // Level 3

  addBatch(batchId, item, amount, expiresAt) {
    if (amount < 1 || expiresAt <= this.#clock || this.#batches.has(batchId)) return false;
    this.#batches.set(batchId, {
      id: batchId,
      item,
      left: amount,
      expiresAt,
      recalled: false,
      dishes: new Map(),
    });
    this.#change(item, amount, this.#clock);
    return true;
  }

  advanceTo(time) {
    if (time < this.#clock) return null;
    this.#clock = time;
    let thrown = 0;
    for (const batch of this.#batches.values()) {
      if (batch.left > 0 && batch.expiresAt <= time) {
        thrown += this.#discard(batch, batch.expiresAt);
      }
    }
    return thrown;
  }

  batches(item) {
    return this.#usable(item).map((batch) => `${batch.id}(${batch.left})`);
  }

  // Level 4

  stockAt(item, time) {
    if (time < 0 || time > this.#clock) return null;
    return this.#changes
      .filter((change) => change.item === item && change.time <= time)
      .reduce((sum, change) => sum + change.units, 0);
  }

  recall(batchId) {
    const batch = this.#batches.get(batchId);
    if (!batch || batch.recalled) return null;
    batch.recalled = true;
    return this.#discard(batch, this.#clock);
  }

  dishesUsing(batchId) {
    const batch = this.#batches.get(batchId);
    return batch ? ranked(batch.dishes) : [];
  }

  #change(item, units, time) {
    increase(this.#stocks, item, units);
    this.#changes.push({ item, units, time });
  }

  #usable(item) {
    return [...this.#batches.values()]
      .filter((batch) => batch.item === item && batch.left > 0)
      .sort((a, b) => a.expiresAt - b.expiresAt);
  }

  #take(item, amount, dish) {
    this.#change(item, -amount, this.#clock);
    increase(this.#usage, item, amount);
    for (const batch of this.#usable(item)) {
      const taken = Math.min(amount, batch.left);
      batch.left -= taken;
      amount -= taken;
      if (dish !== null) increase(batch.dishes, dish, taken);
    }
  }

  #discard(batch, time) {
    const units = batch.left;
    batch.left = 0;
    this.#change(batch.item, -units, time);
    return units;
  }
}
