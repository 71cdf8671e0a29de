/** Pads or shortens a text to exactly this width. */
export function fit(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 1)}.` : text.padEnd(width);
}

export function joinPresent(parts: string[], separator: string): string {
  return parts.filter((part) => part !== "").join(separator);
}
