import { skippedBetween } from "./chain.js";
import { type Label, readLabel, startsLikeLabel } from "./label.js";
import { lowestValue, toLetters, toRoman } from "./numerals.js";
import { type Piece, printedText, toPiece } from "./piece.js";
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

/** The label that comes before this one in its list, as it would be printed. */
function labelBefore({ parts: [numeral], marks }: Label): string | undefined {
  const { digit, letter, roman } = numeral?.values ?? {};
  const isRoman = roman !== undefined && (numeral?.text.length ?? 0) > 1;
  const value = (digit ?? (isRoman ? roman : letter) ?? 0) - 1;
  if (value < 1 || (digit && !marks)) return undefined;
  const text = digit ? String(value) : isRoman ? toRoman(value) : toLetters(value);
  const cased = numeral?.form === "upper" ? text.toUpperCase() : text;
  return marks.startsWith("(") ? `(${cased})` : cased + marks;
}

/** "5.2 Tides. (a) The tide…" has an item inside its line, and the "(b)" that comes next shows it. */
function splitRunInItem(piece: Piece, at: number, pieces: Piece[]): Piece[] {
  const next = pieces.slice(at + 1, at + 4).find(({ label }) => label && label.number !== "A")?.label;
  const printed = piece.label && next?.parts.length === 1 && !next.word ? labelBefore(next) : undefined;
  if (!printed || printedText(piece).startsWith(`${printed} `)) return [piece];
  const rest = piece.label?.rest ?? "";
  const found = rest.indexOf(` ${printed} `);
  const [lead, item] = [rest.slice(0, Math.max(found, 0)), rest.slice(found + 1)];
  if (
    found < 0 ||
    !(isFinished(lead) || looksLikeTitle(lead)) ||
    !/[.)]|^\p{Ll}/u.test(printed) ||
    !startsLikeLabel(item)
  )
    return [piece];
  return [cutShort(piece, piece.text.length - item.length), continuation(piece, item)];
}

/** Gives each label that may be a rule's number a piece of its own. */
export function splitAtLabels(pieces: Piece[]): Piece[] {
  return splitRunTogether(pieces).flatMap(splitDoubleLabel).flatMap(splitRunInItem);
}
