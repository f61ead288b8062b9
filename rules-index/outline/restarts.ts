import { readLabel } from "./label.js";
import { lowestValue } from "./numerals.js";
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

function isFirstRule({ label }: Piece): boolean {
  return label?.parts.every((part) => lowestValue(part) <= 1) ?? false;
}

/** Where lettered parts each start again at 1.1, readers cite the letter too: "B1.1". Writes it into the labels. */
export function qualifyRestartedParts(pieces: Piece[]): void {
  const parts: { heading: Piece | undefined; from: number; rules: number }[] = [];
  let heading: { piece: Piece; at: number } | undefined;
  for (const [at, piece] of pieces.entries()) {
    if (isPartHeading(piece)) heading = { piece, at };
    if (!isDecimal(piece)) continue;
    if (parts.length === 0 || (heading && isFirstRule(piece))) {
      parts.push({ heading: heading?.piece, from: heading?.at ?? 0, rules: 0 });
    }
    const part = parts.at(-1);
    if (part) part.rules++;
    heading = undefined;
  }
  const names = parts.map((part) => part.heading?.label?.number);
  if (parts.filter(({ rules }) => rules >= 3).length < 2 || new Set(names).size < names.length) return;
  const isRoman = names.includes("II");
  for (const [nth, { from }] of parts.entries()) {
    const name = names[nth];
    if (!name) continue;
    for (const piece of pieces.slice(from + 1, parts[nth + 1]?.from)) {
      const { label } = piece;
      const isChapter = label?.parts.length === 1 && label.parts[0]?.form === "digit" && isHeadingLike(piece);
      const qualified =
        label && (isChapter || isDecimal(piece)) ? readLabel(`${name}${isRoman ? "." : ""}${label.number}`) : null;
      if (label && qualified) piece.label = { ...label, number: qualified.number, parts: qualified.parts };
    }
  }
}
