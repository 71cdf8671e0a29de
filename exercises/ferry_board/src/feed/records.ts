export type FeedRecord = ReadonlyMap<string, string>;

export class RecordReader {
  private fields = new Map<string, string>();

  /** Returns the record that this line closes, if any. */
  push(line: string): FeedRecord | null {
    if (line === "") return this.close();
    const colon = line.indexOf(":");
    if (colon > 0 && !line.startsWith("#")) {
      this.fields.set(line.slice(0, colon).trim(), line.slice(colon + 1).trim());
    }
    return null;
  }

  private close(): FeedRecord | null {
    const record = this.fields;
    this.fields = new Map();
    return record.size > 0 ? record : null;
  }
}
