import { runsOf } from "../tally.js";
import type { GlyphRun } from "./glyphs.js";

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}](?<!\p{Nd})/u;
/** Numbers and Latin words, which keep their own direction. Each glyph stands as "L", "R" or its own sign. */
const EMBEDDED = /L+(?:[.,:/'’ -]L+)*/g;
const MIRRORED = new Map(["()", ")(", "[]", "]["].map((pair) => [pair.charAt(0), pair.charAt(1)]));

export function isRightToLeft(runs: GlyphRun[]): boolean {
  let balance = 0;
  for (const { glyphs } of runs) {
    for (const { text } of glyphs) balance += RIGHT_TO_LEFT.test(text) ? 1 : -Number(/\p{L}/u.test(text));
  }
  return balance > 0;
}

/** The page in a mirror, with each line's glyphs in reading order. Its columns and margins then read like any other's. */
export function mirrored(runs: GlyphRun[], pageWidth: number): GlyphRun[] {
  const placed = runs.flatMap((run) =>
    run.glyphs.map((glyph) => ({ ...glyph, left: pageWidth - glyph.right, right: pageWidth - glyph.left, run })),
  );
  const rows = runsOf(placed, (glyph, previous) => Math.abs(glyph.baseline - previous.baseline) < 0.5 * glyph.run.size);
  const phrases = rows.flatMap((row) =>
    runsOf(
      row.sort((a, b) => a.left - b.left),
      (glyph, previous) => glyph.left - previous.right < 0.5 * glyph.run.size,
    ),
  );
  return phrases.flatMap((phrase) => {
    const kinds = phrase.map(({ text }) =>
      RIGHT_TO_LEFT.test(text) ? "R" : /[\p{L}\p{Nd}]/u.test(text) ? "L" : text[0] || "?",
    );
    const ordered = phrase.map((glyph) => ({
      ...glyph,
      text: MIRRORED.get(glyph.text) ?? glyph.text.normalize("NFKC"),
    }));
    for (const { index, 0: embedded } of kinds.join("").matchAll(EMBEDDED)) {
      const part = ordered.slice(index, index + embedded.length);
      const ends = (part[0]?.left ?? 0) + (part.at(-1)?.right ?? 0);
      for (const [i, glyph] of part.reverse().entries())
        ordered[index + i] = { ...glyph, left: ends - glyph.right, right: ends - glyph.left };
    }
    return ordered.map(({ run, ...glyph }) => ({ ...run, glyphs: [glyph] }));
  });
}
