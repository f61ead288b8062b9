import { followsClosely, opensBook, skippedBetween } from "./chain.js";
import { readLabel } from "./label.js";
import { isHeadingLike, type Piece } from "./piece.js";

/** "Chapter B", "Part II" or "B. TERRAIN". */
function isPartHeading(piece: Piece): boolean {
  const { label } = piece;
  if (label?.parts.length !== 1 || label.parts[0]?.form !== "upper" || piece.isNote) return false;
  return label.word ? isHeadingLike(piece) || !label.rest : label.marks !== "" && isHeadingLike(piece);
}

function isDecimal({ label }: Piece): boolean {
  return label !== null && /^\d+\.\d/.test(label.number) && !/^\p{Ll}/u.test(label.rest);
}

/** The first chapters of a part may have no rules beneath them, so its first decimal can be 2.1 or 3.1. */
function startsAgain({ label }: Piece, last: Piece | undefined): boolean {
  const parts = label?.parts ?? [];
  const goesBack = skippedBetween(last?.label?.parts ?? [], parts) === null;
  return opensBook(parts) || (goesBack && (parts[0]?.values.digit ?? 0) <= 4 && opensBook(parts.slice(1)));
}

/** Where lettered parts each start again at 1.1, readers cite the letter too: "B1.1". Writes it into the labels. */
export function qualifyRestartedParts(pieces: Piece[]): void {
  const parts: { heading: Piece | undefined; from: number; rules: number }[] = [];
  let heading: { piece: Piece; at: number } | undefined;
  let last: Piece | undefined;
  for (const [at, piece] of pieces.entries()) {
    if (isPartHeading(piece)) heading = { piece, at };
    if (!isDecimal(piece)) continue;
    if (parts.length === 0 || (heading && startsAgain(piece, last))) {
      parts.push({ heading: heading?.piece, from: heading?.at ?? 0, rules: 0 });
    }
    const part = parts.at(-1);
    if (part) part.rules++;
    [heading, last] = [undefined, piece];
  }
  const names = parts.map((part) => part.heading?.label?.number);
  if (parts.filter(({ rules }) => rules >= 3).length < 2 || new Set(names).size < names.length) return;
  // The last phase of a player aid can stand just before the rules, but parts count up from near the start.
  const labels = parts.flatMap(({ heading }) => heading?.label ?? []);
  const isInOrder =
    labels.length > 1
      ? labels.some((label, at) => followsClosely(labels[at - 1]?.parts, label.parts))
      : /^(?:[ABI]|II)$/.test(labels[0]?.number ?? "");
  if (!isInOrder && !labels.every(({ word }) => word)) return;
  const isRoman = names.includes("II");
  for (const [nth, { from }] of parts.entries()) {
    const name = names[nth];
    if (!name) continue;
    let [chapter, step] = [0, Number.NaN];
    for (const piece of pieces.slice(from + 1, parts[nth + 1]?.from)) {
      const { label } = piece;
      const value = label?.parts[0]?.values.digit;
      if (!label || value === undefined) continue;
      const comesNext = label.marks === "." && value === chapter + 1 && value !== step + 1;
      const isChapter = label.parts.length === 1 && (isHeadingLike(piece) || comesNext);
      if (isChapter || (isDecimal(piece) && !piece.mayContinue)) [chapter, step] = [value, Number.NaN];
      else if (label.parts.length === 1) step = value;
      const qualified = isChapter || isDecimal(piece) ? readLabel(`${name}${isRoman ? "." : ""}${label.number}`) : null;
      if (qualified) piece.label = { ...label, number: qualified.number, parts: qualified.parts };
    }
  }
}
