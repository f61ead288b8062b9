import { readLabel } from "./label.js";
import type { Piece } from "./piece.js";
import { couldBeTitle, isCapitals } from "./prose.js";

function digitOf({ label }: Piece): number | undefined {
  return label?.parts.length === 1 && label.marks === "." && !label.word ? label.parts[0]?.values.digit : undefined;
}

function isTitle(piece: Piece): boolean {
  const words = piece.label?.rest ?? "";
  return digitOf(piece) !== undefined && isCapitals(words) && (piece.kind === "heading" || couldBeTitle(words));
}

/** A chapter's title is told from a section's by the section 1 that comes next, and by counting on from the last. */
function findChapters(titles: Piece[]): Set<Piece> {
  const chapters: Piece[] = [];
  for (const [at, title] of titles.entries()) {
    const [last, next] = [chapters.at(-1), titles[at + 1]];
    const step = (digitOf(title) ?? 0) - (last ? (digitOf(last) ?? 0) : 0);
    const isLower = last?.kind === "heading" && (title.kind !== "heading" || title.level > last.level);
    const countsOn = !last || step === 1 || (step === 2 && !isLower);
    const isSection = last !== undefined && titles[at - 1] === last;
    if (next && digitOf(next) === 1 && countsOn && !isSection) chapters.push(title);
  }
  return new Set(chapters);
}

/** Some books print chapter, section and rule all as "1.", and are cited as 1.1.1. Writes those numbers into the labels. */
export function qualifyBareDigits(pieces: Piece[]): void {
  const titles = pieces.filter(isTitle);
  const chapters = findChapters(titles);
  const restarts = titles.filter((title) => digitOf(title) === 1).length;
  const full = pieces.filter(({ label, mayContinue }) => !mayContinue && (label?.parts.length ?? 0) > 1).length;
  if (chapters.size < Math.max(2, restarts / 3) || full > Math.max(chapters.size, titles.length / 4)) return;
  const [first] = chapters;
  // The first chapter's own number can be lost in the title page.
  let path = first && digitOf(first) === 2 ? [1] : [];
  for (const piece of pieces) {
    const value = digitOf(piece);
    if (value === undefined) continue;
    const lies = (step: number, depth: number): boolean =>
      depth <= path.length &&
      (depth === path.length ? depth > 0 && value <= step : value - (path[depth] ?? 0) === step);
    // A chapter can have no sections, and a rule can be a title in capitals.
    const depths = isTitle(piece) ? [1, 2, 0] : [2];
    const depth = chapters.has(piece)
      ? 0
      : (depths.find((each) => lies(1, each)) ?? depths.find((each) => lies(2, each)));
    if (depth === undefined) continue;
    path = [...path.slice(0, depth), value];
    const whole = readLabel(`${path.join(".")}.`);
    if (whole && piece.label) piece.label = { ...piece.label, number: whole.number, parts: whole.parts };
  }
}
