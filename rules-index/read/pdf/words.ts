import { lastOf, median, runsOf } from "../tally.js";
import type { Word } from "./geometry.js";
import type { Glyph, GlyphRun } from "./glyphs.js";

/** Gaps, as shares of the type size. */
const WORD_GAP = 0.14;
const GAP_AT_A_SPACE = 0.04;
const OVERPRINT = 0.11;
const SHADOW = 0.3;

const ACCENTS = new Map(
  [..."´`¨ˆ˜ˇ˚¸"].map((accent, i) => [accent, "\u0301\u0300\u0308\u0302\u0303\u030C\u030A\u0327".charAt(i)]),
);

/** Joins glyphs that run in one direction into words, in the order in which they are drawn. */
export function wordsOf(runs: GlyphRun[]): Word[] {
  const words: Word[] = [];
  const isOverprint = overprintDetector();
  const afterSpace = new Set<Word>();
  let sawSpace = false;
  for (const { glyphs, font, size, bold, colour } of runs) {
    for (const glyph of glyphs) {
      if (glyph.text.trim() === "") {
        sawSpace ||= glyph.text !== "";
        // Tesseract squeezes a word and the space after it into the width of the word.
        const last = words.at(-1);
        if (last && font.isOcrLayer) last.right = Math.max(last.right, glyph.right - WORD_GAP * size);
        continue;
      }
      if (isOverprint(glyph, size)) continue;
      const word = words.at(-1);
      const gap = word && Math.abs(word.baseline - glyph.baseline) < 0.7 * size ? glyph.left - word.right : Infinity;
      const spaced = gap > (sawSpace ? GAP_AT_A_SPACE : WORD_GAP) * size || gap < -size;
      const sameStyle = word?.font === font && word.colour === colour && Math.abs(word.size - size) < 0.1;
      if (word && !spaced && sameStyle && Math.abs(word.baseline - glyph.baseline) < 0.25 * size) {
        word.text = gap < -0.2 * size ? withAccent(word.text, glyph.text) : word.text + glyph.text;
        word.right = Math.max(word.right, glyph.right);
      } else {
        const { text, left, right, baseline } = glyph;
        const started = { text, left, right, baseline, size, font, bold, colour, spaced };
        words.push(started);
        if (sawSpace) afterSpace.add(started);
      }
      sawSpace = false;
    }
  }
  return withSpacedLettersJoined(words, afterSpace);
}

/** A heading whose letters are spaced out falls into single letters, with wider gaps or real spaces between its words. */
function withSpacedLettersJoined(words: Word[], afterSpace: Set<Word>): Word[] {
  const phrases = runsOf(
    words,
    (word, previous) => word.font === previous.font && Math.abs(word.baseline - previous.baseline) < 0.1 * word.size,
  );
  return phrases.flatMap((phrase) => {
    const text = phrase.map((word) => word.text).join("");
    if (phrase.length < 4 || text.length > 1.6 * phrase.length || !/\p{L}{3}/u.test(text)) return phrase;
    const tracking = median(phrase.slice(1).map((word, i) => word.left - (phrase[i]?.right ?? 0)));
    if (tracking > 0.6 * phrase[0].size) return phrase;
    const joined = runsOf(
      phrase,
      (word, previous) => !afterSpace.has(word) && word.left - previous.right < tracking + WORD_GAP * word.size,
    );
    return joined.flatMap((letters) =>
      runsOf(letters, (letter, previous) => letter.size === previous.size).map((part, i) => ({
        ...part[0],
        text: part.map((letter) => letter.text).join(""),
        right: lastOf(part).right,
        spaced: i === 0 && part[0].spaced,
      })),
    );
  });
}

/** Shadows, outlines and false bold draw the same text again, in nearly the same place. */
function overprintDetector(): (glyph: Glyph, size: number) => boolean {
  const ROW = 8;
  const drawn = new Map<number, Glyph[]>();
  return (glyph, size) => {
    const reach = Math.min(SHADOW * size, ROW / 2);
    const keyAt = (baseline: number): number => Math.floor(baseline / ROW) * 0x10000 + glyph.text.charCodeAt(0);
    const isTwin = (other: Glyph): boolean => {
      const [across, down] = [Math.abs(other.left - glyph.left), Math.abs(other.baseline - glyph.baseline)];
      // On one baseline, the same letter a little further on is a double letter.
      const farthest = down > 0.04 * size ? reach : Math.min(OVERPRINT * size, 0.6 * (glyph.right - glyph.left));
      return across < farthest && down < reach && other.text === glyph.text;
    };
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
