import { FeedClient } from "./feed/client";
import { Timetable } from "./model/timetable";
import { toUpdate } from "./model/updates";
import { draw } from "./view/screen";

export class Board {
  private readonly timetable = new Timetable();
  private readonly feed = new FeedClient((record) => {
    const update = toUpdate(record);
    if (update) this.timetable.apply(update);
  });

  receive(chunk: string): void {
    this.feed.receive(chunk);
  }

  reconnected(): void {
    this.feed.restart();
  }

  rows(): string[] {
    return draw(this.timetable);
  }
}
