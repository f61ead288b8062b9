import { skippedBetween } from "./chain.js";
import { type Label, readLabel } from "./label.js";
import { lowestValue } from "./numerals.js";
import { type Piece, toPiece } from "./piece.js";
import { isFinished, looksLikeTitle } from "./prose.js";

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

const FIRST_BEFORE_SECOND: Record<string, string> = { b: "a", B: "A", 2: "1", ii: "i", II: "I" };

/** "5.2 Tides. (a) The tide…" runs its first item into the rule's own line, and "(b)" on the next line shows it. */
function splitRunInItem(piece: Piece, at: number, pieces: Piece[]): Piece[] {
  const second =
    piece.label && piece.kind !== "table"
      ? pieces.slice(at + 1, at + 4).find(({ label }) => label?.marks)?.label
      : null;
  const first = second && FIRST_BEFORE_SECOND[second.number];
  if (!second || !first || second.word || piece.label?.number === first) return [piece];
  const printed = second.marks.startsWith("(") ? `(${first})` : first + second.marks;
  const rest = piece.label?.rest ?? "";
  const found = rest.indexOf(` ${printed} `);
  const lead = rest.slice(0, Math.max(found, 0));
  if (found < 0 || !(isFinished(lead) || looksLikeTitle(lead))) return [piece];
  const cut = piece.text.length - rest.length + found;
  return [cutShort(piece, cut), continuation(piece, piece.text.slice(cut).trim())];
}

/** Gives each label that may be a rule's number a piece of its own. */
export function splitAtLabels(pieces: Piece[]): Piece[] {
  return splitRunTogether(pieces).flatMap(splitDoubleLabel).flatMap(splitRunInItem);
}
