const BROKEN = /(\p{L}+)[-‐]$/u;
const WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，]/u;

/** Joins wrapped lines. The book's own words say whether a hyphen at a line's end is part of the word. */
export class LineJoiner {
  private readonly words = new Map<string, number>();
  /** Words that are seen before a hyphen in the middle of a line: "non", "face". */
  private readonly prefixes = new Set<string>();
  private readonly hyphenates: boolean;

  constructor(lines: string[]) {
    const breaks: [string, string][] = [];
    let head: string | undefined;
    for (const line of lines) {
      const text = line.toLowerCase();
      const words: string[] = text.match(/\p{L}+(?:[-‐]\p{L}+)*/gu) ?? [];
      if (head) breaks.push([head, words.shift()?.split(/[-‐]/)[0] ?? ""]);
      head = BROKEN.exec(text.slice(-40))?.[1];
      if (head) words.pop();
      for (const word of words) this.learn(word.split(/[-‐]/));
    }
    const split = breaks.filter(([start, end]) => this.count(start + end) > 0 || this.count(start) === 0);
    this.hyphenates = split.length > 0.3 * breaks.length;
  }

  join(lines: string[]): string {
    const parts = lines.map((line, i) => {
      const next = lines[i + 1];
      return next === undefined ? line : this.ending(line, next);
    });
    // A soft hyphen that is drawn in the middle of a line is an ordinary one.
    return parts.join("").replaceAll("\u00AD", "-").replace(/\s+/g, " ").trim();
  }

  private ending(line: string, next: string): string {
    if (line.endsWith("\u00AD")) return this.ending(`${line.slice(0, -1)}-`, next);
    const head = BROKEN.exec(line.slice(-40))?.[1];
    const tail = /^\p{L}+/u.exec(next)?.[0];
    if (head && tail) {
      if (/^(and|or|und|oder)$/.test(tail) && this.count(head + tail) === 0 && this.count(head) > 0) return `${line} `;
      return this.isOneWord(head, tail) ? line.slice(0, -1) : line;
    }
    const tight =
      /\S[-‐–—/]$/.test(line) || (WITHOUT_SPACES.test(line.slice(-1)) && WITHOUT_SPACES.test(next.charAt(0)));
    return tight ? line : `${line} `;
  }

  private isOneWord(head: string, tail: string): boolean {
    const [joined, hyphenated] = [this.count(head + tail), this.count(`${head}-${tail}`)];
    if (joined + hyphenated > 0) return joined >= hyphenated;
    if (/\p{Ll}$/u.test(head) && /^\p{Lu}/u.test(tail)) return false;
    const bothWords = this.count(head) > 0 && this.count(tail) > 0;
    if (bothWords && (this.prefixes.has(head.toLowerCase()) || (head.length > 3 && tail.length > 3))) return false;
    return this.hyphenates;
  }

  private learn(parts: string[]): void {
    for (const [i, part] of parts.entries()) {
      const next = parts[i + 1];
      if (next) this.prefixes.add(part);
      for (const word of next ? [part, `${part}-${next}`] : [part]) this.words.set(word, this.count(word) + 1);
    }
  }

  private count(word: string): number {
    return this.words.get(word.toLowerCase()) ?? 0;
  }
}
