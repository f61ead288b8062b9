import { skippedBetween } from "./chain.js";
import { type Label, readLabel } from "./label.js";
import { lowestValue } from "./numerals.js";
import { type Piece, toPiece } from "./piece.js";

function continuation({ file, page, level }: Piece, text: string): Piece {
  return toPiece({ kind: "paragraph", text, level, page, mayContinue: true }, file);
}

function cutShort(piece: Piece, length: number): Piece {
  return { ...piece, ...toPiece({ ...piece, text: piece.text.slice(0, length).trim() }, piece.file) };
}

/** "3.7 a. The pawn…" opens two levels on one line. */
function splitDoubleLabel(piece: Piece): Piece[] {
  const parts = [piece];
  for (let last = piece; parts.length < 4 && last.label; ) {
    const { rest } = last.label;
    const inner = readLabel(rest);
    const first = inner?.parts.length === 1 ? inner.parts[0] : undefined;
    if (!first || lowestValue(first) !== 1 || !inner?.marks || !inner.rest) break;
    const own = cutShort(last, last.text.length - rest.length);
    last = continuation(last, rest);
    parts.splice(-1, 1, own, last);
  }
  return parts;
}

const NUMBER_AFTER_SENTENCE = /(?<=[.!?:”")\]]\s)(?=[A-Z]?\d{1,4}[.-]\d[\da-z.-]{0,12} +["“]?\p{Lu})/gu;

/** Finds the next rule in the middle of a line, where a lost line break has left it. */
function splitRunTogether(pieces: Piece[]): Piece[] {
  const printed = new Set(pieces.map(({ label }) => label?.number));
  let last: Label | undefined;
  return pieces.flatMap((piece) => {
    if (piece.label && piece.label.parts.length > 1) last = piece.label;
    if (!last || piece.kind === "table") return [piece];
    const cuts: number[] = [];
    for (const { index } of piece.text.matchAll(NUMBER_AFTER_SENTENCE)) {
      const label = readLabel(piece.text.slice(index, index + 60));
      if (!label || printed.has(label.number) || skippedBetween(last.parts, label.parts) !== 0) continue;
      cuts.push(index);
      last = label;
    }
    if (cuts[0] === undefined) return [piece];
    const later = cuts.map((cut, at) => continuation(piece, piece.text.slice(cut, cuts[at + 1]).trim()));
    return [cutShort(piece, cuts[0]), ...later];
  });
}

/** Gives each label that may be a rule's number a piece of its own. */
export function splitAtLabels(pieces: Piece[]): Piece[] {
  return splitRunTogether(pieces).flatMap(splitDoubleLabel);
}
