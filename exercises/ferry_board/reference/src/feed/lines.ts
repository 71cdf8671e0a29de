const ENDING = /\r\n|\r|\n/;

export class LineReader {
  private unfinished = "";
  private afterCr = false;

  /** Returns the lines that this chunk completes, without their endings. */
  push(chunk: string): string[] {
    if (chunk === "") return [];
    // The CR has ended its line already, so the other half of a divided CRLF ends nothing.
    const text = this.afterCr && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    this.afterCr = chunk.endsWith("\r");
    const lines = (this.unfinished + text).split(ENDING);
    this.unfinished = lines.pop() ?? "";
    return lines;
  }
}
