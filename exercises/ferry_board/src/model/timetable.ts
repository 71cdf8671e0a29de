import type { Details, Update } from "./updates";

export interface Sailing extends Details {
  id: string;
}

const UNKNOWN: Details = { time: "--:--", to: "", berth: "-", status: "", remark: "" };

export class Timetable {
  banner = "";
  private readonly byId = new Map<string, Sailing>();

  apply(update: Update): void {
    switch (update.kind) {
      case "banner":
        this.banner = update.text;
        break;
      case "change": {
        const known = this.byId.get(update.id) ?? { id: update.id, ...UNKNOWN };
        this.byId.set(update.id, { ...known, ...update.details });
        break;
      }
      case "departure":
        this.byId.delete(update.id);
        break;
    }
  }

  sailings(): Sailing[] {
    return [...this.byId.values()].sort((a, b) => compare(a.time, b.time) || compare(a.id, b.id));
  }
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
