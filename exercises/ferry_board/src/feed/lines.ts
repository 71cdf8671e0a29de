const ENDING = /\r\n|\r|\n/;

export class LineReader {
  private unfinished = "";

  /** Returns the lines that this chunk completes, without their endings. */
  push(chunk: string): string[] {
    const lines = (this.unfinished + chunk).split(ENDING);
    this.unfinished = lines.pop() ?? "";
    return lines;
  }
}
