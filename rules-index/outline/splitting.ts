import { awaitsNumber } from "./candidates.js";
import { opensBook, skippedBetween } from "./chain.js";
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

const NUMBER_IN_LINE =
  /(?<=[\s。]|\p{Ll}{3}\.)(?:[A-Z]?\d{1,4}[.-][\dA-Z][\dA-Za-z.-]{0,14})(?: +["“‘([]?[\p{Lu}\p{Lo}]|(?<=\.)$)/gu;

/** Whether the words before a number leave room for a rule to start there, and how far it may then skip. */
function longestSkip(before: string, { parts, marks, rest }: Label): number {
  const isDistinct = parts.length > 2 || marks !== "";
  if (isFinished(before) || /[”")\]]$/.test(before)) return isDistinct && rest ? 2 : 0;
  return isDistinct || /\p{Lo}$/u.test(before) || /\d\.? \p{Lu}[\p{L} ]+$/u.test(before) ? 0 : -1;
}

/** Where "2. Trade" starts in "…at dusk. 2. Trade", if that heads the rule which comes next. */
function chapterBefore(before: string, { parts: [chapter, first] }: Label): number {
  if (chapter?.form !== "digit" || !first || lowestValue(first) > 1) return -1;
  const heading = new RegExp(`(?<=\\s)${chapter.text}\\.? [\\p{Lu}\\p{Lo}][^.。\\d]{1,50}$`, "u").exec(before);
  return heading ? heading[0].length : -1;
}

function splitAtFirstItem(piece: Piece): Piece[] {
  const at = piece.text.search(/(?<=[\p{L}.:;] )\(?a([.)]) .{1,2000}? \(?b\1 /u);
  return at < 0
    ? [piece]
    : [cutShort(piece, at), ...splitRunOnItems(continuation(piece, piece.text.slice(at)), ANY_ITEM)];
}

/** Finds the next rule in the middle of a line, where a lost line break has left it. */
function splitRunTogether(pieces: Piece[]): Piece[] {
  const printed = new Set(pieces.map(({ label }) => label?.number));
  let last: Label | undefined;
  return pieces.flatMap((piece, at) => {
    const { text } = piece;
    const own = piece.label;
    if (own && (own.parts.length > 1 || (own.marks && text.includes(` ${own.number}.1. `)))) last = own;
    if (piece.kind === "table") return [piece];
    const cuts: number[] = [];
    let latest = last;
    for (const { index } of text.matchAll(NUMBER_IN_LINE)) {
      const label = readLabel(text.slice(index, index + 60));
      if (!label || printed.has(label.number)) continue;
      const after = pieces[at + 1];
      if (!label.rest && (after?.kind !== "paragraph" || after.label || isFinished(text.slice(0, index).trim())))
        continue;
      const before = text.slice(Math.max(index - 80, 0), index).trimEnd();
      if (awaitsNumber(before.slice(-20)) || /\b(?:v|ver|version|rev|revision)\.?$/i.test(before)) continue;
      const skipped = latest ? skippedBetween(latest.parts, label.parts) : opensBook(label.parts) ? 0 : null;
      if (skipped === null || (latest && skipped > longestSkip(before, label))) continue;
      const heading = chapterBefore(before, label);
      if (heading > 0 && index - heading - 1 > (cuts.at(-1) ?? 0)) cuts.push(index - heading - 1);
      cuts.push(index);
      latest = label;
    }
    // A number or two in a book that has no others are figures, not rules.
    if (cuts[0] === undefined || (!last && cuts.length < 3)) return [piece];
    last = latest;
    const later = cuts.map((cut, nth) => ({
      ...continuation(piece, text.slice(cut, cuts[nth + 1]).trim()),
      mayContinue: cuts.length === 1 && isFinished(text.slice(0, cut).trim()),
    }));
    const rules = [cutShort(piece, cuts[0]), ...later];
    // Where a whole page is one line, its items have lost their line breaks too.
    return cuts.length > 2 ? rules.flatMap(splitAtFirstItem) : rules;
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

const ITEM_AFTER_CLAUSE = /(?<=[.;] |; (?:and|or) )\(?[a-z]\) /g;
const ANY_ITEM = /(?<= )\(?[a-z][.)] /g;

/** "a) Barges sail. b) Pilots rest." is a list that has lost its line breaks. */
function splitRunOnItems(piece: Piece, items: RegExp): Piece[] {
  const { label, text } = piece;
  if (label?.parts.length !== 1 || !label.marks || piece.kind === "table") return [piece];
  const cuts: number[] = [];
  let last = label;
  for (const { index } of text.matchAll(items)) {
    const item = readLabel(text.slice(index, index + 60));
    if (item?.marks !== label.marks || skippedBetween(last.parts, item.parts) !== 0) continue;
    cuts.push(index);
    last = item;
  }
  if (cuts[0] === undefined) return [piece];
  return [
    cutShort(piece, cuts[0]),
    ...cuts.map((cut, at) => continuation(piece, text.slice(cut, cuts[at + 1]).trim())),
  ];
}

/** Gives each label that may be a rule's number a piece of its own. */
export function splitAtLabels(pieces: Piece[]): Piece[] {
  return splitRunTogether(pieces)
    .flatMap(splitDoubleLabel)
    .flatMap(splitRunInItem)
    .flatMap((piece) => splitRunOnItems(piece, ITEM_AFTER_CLAUSE));
}
