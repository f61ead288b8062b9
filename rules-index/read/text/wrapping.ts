import { readLabel } from "../../outline/label.js";
import {
  couldBeTitle,
  endsListItem,
  endsSentence,
  isCapitals,
  isFinished,
  looksLikeTitle,
  opensEntry,
  startsLowerCase,
} from "../../outline/prose.js";
import type { Line } from "./line.js";

/** In characters. Shorter lines without a full stop are titles. */
const NARROWEST = 12;
const NEEDS_MORE = /(?:,| (?:the|of|an?|and|or|to|in|rules?|see))$/;

/** Says which line ends are only where the text was wrapped. */
export class Wrapping {
  /** Infinity if each paragraph is one line. */
  private readonly width: number;
  /** Whether blank lines part the paragraphs. */
  private readonly isSpaced: boolean;

  constructor(lines: Line[]) {
    const broken = lines.filter(
      (line, at) => !isFinished(line.text) && /^[\p{Ll}\p{Lo}]/u.test(lines[at + 1]?.text ?? ""),
    );
    const widths = broken.map(({ text }) => text.length).sort((a, b) => a - b);
    const width = widths[Math.floor(widths.length * 0.75)] ?? Infinity;
    const longer = lines.filter(({ text }) => text.length > width * 1.5).length;
    const isWrapped = broken.length >= lines.length / 12 && longer <= lines.length / 20;
    this.width = isWrapped && width >= NARROWEST ? width : Infinity;
    this.isSpaced = lines.filter(({ afterBlank }) => afterBlank).length > lines.length / 8;
  }

  continues({ text: before }: Line, { text, afterBlank, opensPage }: Line): boolean {
    if (afterBlank && !opensPage) {
      return !isFinished(before) && !endsListItem(before) && startsLowerCase(text) && before.length > 30;
    }
    const isWrapped = this.width < Infinity;
    const isFull = before.length + text.search(/ |$/) + 1 > this.width * 0.85;
    if (isWrapped && !isFull && endsListItem(before)) return false;
    if (startsLowerCase(text) && !endsSentence(before))
      return before.length > 25 || isWrapped || !looksLikeTitle(before);
    if (!isWrapped) return before.length > 40 && NEEDS_MORE.test(before);
    if (isCapitals(before) && couldBeTitle(before)) {
      const isLongHeading = before.length > 20 && Boolean(readLabel(before)?.rest) && couldBeTitle(text);
      return isCapitals(text) && (isFull || (isLongHeading && !readLabel(text)));
    }
    if (!isFinished(before)) return isFull || NEEDS_MORE.test(before);
    if (opensEntry(text)) return false;
    return isFull && !opensPage && (this.isSpaced || !(looksLikeTitle(text) || /^\p{Lu}[\p{L} ]{0,25}:/u.test(text)));
  }
}
