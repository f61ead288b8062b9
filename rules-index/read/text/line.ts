/** A line of plain text that is not blank. */
export interface Line {
  /** Trimmed, with single spaces. */
  text: string;
  /** As typed, without its indent. */
  typed: string;
  indent: number;
  afterBlank: boolean;
  opensPage: boolean;
  page?: number;
}

export function toLines(text: string): Line[] {
  const lines: Line[] = [];
  let [afterBlank, opensPage] = [true, false];
  for (const raw of text.replaceAll("\f", "\n\f").split("\n")) {
    opensPage ||= raw.startsWith("\f") && lines.length > 0;
    const typed = raw.trim();
    if (!typed) {
      afterBlank = true;
      continue;
    }
    const indent = raw.slice(0, raw.indexOf(typed)).replace("\f", "").replaceAll("\t", "    ").length;
    lines.push({ text: typed.replace(/\s+/g, " "), typed, indent, afterBlank, opensPage });
    [afterBlank, opensPage] = [false, false];
  }
  return lines;
}
