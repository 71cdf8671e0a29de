import { LineReader } from "./lines";
import { type FeedRecord, RecordReader } from "./records";
import { ReplayFilter } from "./replays";

/** Turns what comes off the wire into records, and delivers each one once. */
export class FeedClient {
  private lines = new LineReader();
  private records = new RecordReader();
  private readonly replays = new ReplayFilter();

  constructor(private readonly deliver: (record: FeedRecord) => void) {}

  receive(chunk: string): void {
    for (const line of this.lines.push(chunk)) {
      const record = this.records.push(line);
      if (record && this.replays.admit(record)) this.deliver(record);
    }
  }

  restart(): void {
    this.lines = new LineReader();
    this.records = new RecordReader();
  }
}
