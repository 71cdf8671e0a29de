interface Savepoint {
  name: string;
  values: ReadonlyMap<string, number>;
}

export class Tallies {
  private values = new Map<string, number>();
  private stack: Savepoint[] = [];

  add(key: string, amount: number): number {
    const value = (this.values.get(key) ?? 0) + amount;
    this.values.set(key, value);
    return value;
  }

  save(name: string): number {
    return this.stack.push({ name, values: new Map(this.values) });
  }

  rollback(name: string): number | null {
    const index = this.find(name);
    if (index < 0) return null;
    const saved = this.stack[index].values;
    // Keys are never removed between a savepoint and now, so the present ones cover both.
    const changed = [...this.values].filter(([key, value]) => value !== (saved.get(key) ?? 0));
    this.values = new Map(saved);
    this.stack.length = index + 1;
    return changed.length;
  }

  release(name: string): number | null {
    const index = this.find(name);
    return index < 0 ? null : this.stack.splice(index).length;
  }

  private find(name: string): number {
    return this.stack.map((savepoint) => savepoint.name).lastIndexOf(name);
  }
}
