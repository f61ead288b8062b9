import { readLabel } from "./label.js";
import type { Piece } from "./piece.js";
import { couldBeTitle, isCapitals } from "./prose.js";

function digitOf(piece: Piece | undefined): number | undefined {
  const label = piece?.label;
  return label?.parts.length === 1 && label.marks === "." && !label.word ? label.parts[0]?.values.digit : undefined;
}

function isTitle(piece: Piece | undefined): boolean {
  const words = piece?.label?.rest ?? "";
  return digitOf(piece) !== undefined && isCapitals(words) && couldBeTitle(words);
}

/**
 * Some books print chapter, section and rule all as "1.", and are cited as 1.1.1. A chapter's title is told from a
 * section's by the section 1 that comes straight after it. Writes the whole numbers into the labels.
 */
export function qualifyBareDigits(pieces: Piece[]): void {
  const opensChapter = (at: number): boolean =>
    isTitle(pieces[at]) && isTitle(pieces[at + 1]) && digitOf(pieces[at + 1]) === 1;
  const chapters = pieces.filter((_, at) => opensChapter(at)).map(digitOf);
  const count = chapters.filter((value, nth) => value === (chapters[nth - 1] ?? Number.NaN) + 1).length;
  const full = pieces.filter(({ label, mayContinue }) => !mayContinue && (label?.parts.length ?? 0) > 1).length;
  if (count === 0 || count < chapters.length / 2 - 1 || full > chapters.length) return;
  const depths = pieces.map((piece, at) => (opensChapter(at) ? 0 : isTitle(piece) ? 1 : 2));
  let path: number[] = [];
  for (const [at, piece] of pieces.entries()) {
    const [value, depth = 0] = [digitOf(piece), depths[at]];
    if (value === undefined || depth > path.length) continue;
    const step = value - (path[depth] ?? 0);
    if (depth > 0 && step !== 1 && step !== 2) continue;
    path = [...path.slice(0, depth), value];
    const whole = readLabel(`${path.join(".")}.`);
    if (whole && piece.label) piece.label = { ...piece.label, number: whole.number, parts: whole.parts };
  }
}
