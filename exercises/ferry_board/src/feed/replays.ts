import type { FeedRecord } from "./records";

/** After a reconnection, control repeats its last few records. */
export class ReplayFilter {
  private highest = -Infinity;

  admit(record: FeedRecord): boolean {
    const text = record.get("seq");
    if (text === undefined) return true;
    const seq = Number(text);
    if (seq <= this.highest) return false;
    this.highest = seq;
    return true;
  }
}
