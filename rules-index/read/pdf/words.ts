import { median, shareOf } from "../tally.js";
import type { Word } from "./geometry.js";
import type { Glyph, GlyphRun } from "./glyphs.js";

/** Gaps, as shares of the type size. */
const WORD_GAP = 0.14;
const GAP_AT_A_SPACE = 0.04;
const OVERPRINT = 0.11;

const ACCENTS = new Map(
  [..."´`¨ˆ˜ˇ˚¸"].map((accent, i) => [accent, "\u0301\u0300\u0308\u0302\u0303\u030C\u030A\u0327".charAt(i)]),
);

/** Joins glyphs that run in one direction into words, in the order in which they are drawn. */
export function wordsOf(runs: GlyphRun[]): Word[] {
  const words: Word[] = [];
  const isOverprint = overprintDetector();
  let sawSpace = false;
  for (const { glyphs, font, size, bold, colour } of runs) {
    const wordGap = WORD_GAP * size + trackingOf(glyphs, size);
    for (const glyph of glyphs) {
      if (glyph.text.trim() === "") {
        sawSpace = true;
        continue;
      }
      if (isOverprint(glyph, size)) continue;
      const word = words.at(-1);
      const gap = word && Math.abs(word.baseline - glyph.baseline) < 0.7 * size ? glyph.left - word.right : Infinity;
      const spaced = gap > (sawSpace ? GAP_AT_A_SPACE * size : wordGap) || gap < -size;
      sawSpace = false;
      const sameStyle = word?.font === font && word.colour === colour && Math.abs(word.size - size) < 0.1;
      if (word && !spaced && sameStyle && Math.abs(word.baseline - glyph.baseline) < 0.25 * size) {
        word.text = gap < -0.2 * size ? withAccent(word.text, glyph.text) : word.text + glyph.text;
        word.right = Math.max(word.right, glyph.right);
      } else {
        words.push({ ...glyph, size, font, bold, colour, spaced });
      }
    }
  }
  return words;
}

/** The even space between the letters of a spaced-out heading, which parts no words. */
function trackingOf(glyphs: Glyph[], size: number): number {
  if (glyphs.length < 4) return 0;
  const gap = median(glyphs.slice(1).map((glyph, i) => glyph.left - (glyphs[i]?.right ?? 0)));
  return gap > 0.02 * size && gap < 0.45 * size && shareOf(glyphs, ({ text }) => /\p{L}/u.test(text)) > 0.6 ? gap : 0;
}

/** Shadows, outlines and false bold draw the same text again, in nearly the same place. */
function overprintDetector(): (glyph: Glyph, size: number) => boolean {
  const ROW = 8;
  const drawn = new Map<number, Glyph[]>();
  return (glyph, size) => {
    const reach = Math.min(OVERPRINT * size, ROW / 2);
    const keyAt = (baseline: number): number => Math.floor(baseline / ROW) * 0x10000 + glyph.text.charCodeAt(0);
    const isTwin = (other: Glyph): boolean =>
      Math.abs(other.left - glyph.left) < Math.min(reach, 0.6 * (glyph.right - glyph.left)) &&
      Math.abs(other.baseline - glyph.baseline) < reach &&
      other.text === glyph.text;
    if ([-reach, reach].some((shift) => drawn.get(keyAt(glyph.baseline + shift))?.some(isTwin))) return true;
    const row = drawn.get(keyAt(glyph.baseline));
    if (!row) drawn.set(keyAt(glyph.baseline), [glyph]);
    else if (row.length < 500) row.push(glyph);
    return false;
  };
}

/** TeX draws an accent and its letter as two glyphs, one over the other. */
function withAccent(text: string, next: string): string {
  const before = ACCENTS.get(text.slice(-1));
  if (before) return text.slice(0, -1) + (next.replace("ı", "i") + before).normalize();
  return (text + (ACCENTS.get(next) ?? next)).normalize();
}
