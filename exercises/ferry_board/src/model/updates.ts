import type { FeedRecord } from "../feed/records";

const DETAILS = ["time", "to", "berth", "status", "remark"] as const;

export type Details = Record<(typeof DETAILS)[number], string>;

export type Update =
  | { kind: "banner"; text: string }
  | { kind: "change"; id: string; details: Partial<Details> }
  | { kind: "departure"; id: string };

export function toUpdate(record: FeedRecord): Update | null {
  const id = record.get("sailing");
  if (id === undefined) {
    const text = record.get("remark");
    return text === undefined ? null : { kind: "banner", text };
  }
  if (record.get("status") === "departed") return { kind: "departure", id };

  const details: Partial<Details> = {};
  for (const name of DETAILS) {
    const value = record.get(name);
    if (value !== undefined) details[name] = value;
  }
  return { kind: "change", id, details };
}
