export class Tallies {
  /** Adds to a tally, and returns its new value. */
  add(key: string, amount: number): number {
    throw new Error("Not implemented");
  }

  /** Pushes a savepoint, and returns the size of the stack. */
  save(name: string): number {
    throw new Error("Not implemented");
  }

  /** Returns to a savepoint, and returns how many tallies changed. */
  rollback(name: string): number | null {
    throw new Error("Not implemented");
  }

  /** Drops a savepoint and those above it, and returns how many that was. */
  release(name: string): number | null {
    throw new Error("Not implemented");
  }
}
