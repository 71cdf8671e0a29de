type Counts = Map<string, number>;

interface Batch {
  id: string;
  item: string;
  left: number;
  expiresAt: number;
  recalled: boolean;
  dishes: Counts;
}

interface Change {
  item: string;
  units: number;
  time: number;
}

function increase(counts: Counts, name: string, units: number): void {
  counts.set(name, (counts.get(name) ?? 0) + units);
}

/** The positive counts as "name(count)", highest first, with ties in name order. */
function ranked(counts: Counts): string[] {
  return [...counts]
    .filter(([, count]) => count > 0)
    .sort(([nameA, a], [nameB, b]) => b - a || (nameA < nameB ? -1 : 1))
    .map(([name, count]) => `${name}(${count})`);
}

export class Pantry {
  #clock = 0;
  #stocks: Counts = new Map();
  #usage: Counts = new Map();
  #batches = new Map<string, Batch>();
  #changes: Change[] = [];

  // Level 1

  add(item: string, amount: number): number | null {
    if (amount < 1) return null;
    this.#change(item, amount, this.#clock);
    return this.stock(item);
  }

  use(item: string, amount: number): number | null {
    if (amount < 1 || amount > this.stock(item)) return null;
    this.#take(item, amount, null);
    return this.stock(item);
  }

  stock(item: string): number {
    return this.#stocks.get(item) ?? 0;
  }

  // Level 2

  cook(dish: string, items: string[], amounts: number[]): boolean {
    if (items.length === 0 || items.length !== amounts.length) return false;
    if (amounts.some((amount) => amount < 1)) return false;
    const needed: Counts = new Map();
    items.forEach((item, i) => increase(needed, item, amounts[i]));
    if ([...needed].some(([item, amount]) => amount > this.stock(item))) return false;
    for (const [item, amount] of needed) this.#take(item, amount, dish);
    return true;
  }

  mostUsed(n: number): string[] {
    return ranked(this.#usage).slice(0, Math.max(n, 0));
  }

  shoppingList(target: number): string[] {
    return ranked(new Map([...this.#stocks].map(([item, stock]) => [item, target - stock])));
  }

  // Level 3

  addBatch(batchId: string, item: string, amount: number, expiresAt: number): boolean {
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

  advanceTo(time: number): number | null {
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

  batches(item: string): string[] {
    return this.#usable(item).map((batch) => `${batch.id}(${batch.left})`);
  }

  // Level 4

  stockAt(item: string, time: number): number | null {
    if (time < 0 || time > this.#clock) return null;
    return this.#changes
      .filter((change) => change.item === item && change.time <= time)
      .reduce((sum, change) => sum + change.units, 0);
  }

  recall(batchId: string): number | null {
    const batch = this.#batches.get(batchId);
    if (!batch || batch.recalled) return null;
    batch.recalled = true;
    return this.#discard(batch, this.#clock);
  }

  dishesUsing(batchId: string): string[] {
    const batch = this.#batches.get(batchId);
    return batch ? ranked(batch.dishes) : [];
  }

  #change(item: string, units: number, time: number): void {
    increase(this.#stocks, item, units);
    this.#changes.push({ item, units, time });
  }

  #usable(item: string): Batch[] {
    return [...this.#batches.values()]
      .filter((batch) => batch.item === item && batch.left > 0)
      .sort((a, b) => a.expiresAt - b.expiresAt);
  }

  #take(item: string, amount: number, dish: string | null): void {
    this.#change(item, -amount, this.#clock);
    increase(this.#usage, item, amount);
    for (const batch of this.#usable(item)) {
      const taken = Math.min(amount, batch.left);
      batch.left -= taken;
      amount -= taken;
      if (dish !== null) increase(batch.dishes, dish, taken);
    }
  }

  #discard(batch: Batch, time: number): number {
    const units = batch.left;
    batch.left = 0;
    this.#change(batch.item, -units, time);
    return units;
  }
}
