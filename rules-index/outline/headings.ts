import { followsClosely } from "./chain.js";
import { isBareLetter } from "./label.js";
import { hasMarkedLabel, isHeadingLike, type Piece } from "./piece.js";
import {
  couldBeTitle,
  endsSentence,
  isAside,
  isCapitals,
  isFinished,
  isTitleCase,
  looksLikeTitle,
  startsLowerCase,
} from "./prose.js";
import { roleOf } from "./roles.js";

/** Guessed headings rank below any that a format declares. */
const GUESSED = { part: 10, capitals: 11, bold: 12, plain: 13, term: 14 };

function isNumbered(piece: Piece): boolean {
  return piece.label !== null && (hasMarkedLabel(piece) || !isBareLetter(piece.label));
}

function isText(piece: Piece | undefined): boolean {
  if (!piece || piece.kind === "heading") return false;
  if (piece.kind !== "paragraph" || isNumbered(piece)) return true;
  return !startsLowerCase(piece.text) && (isFinished(piece.text) || piece.text.length > 80 || /^\d/.test(piece.text));
}

function guessedLevel(pieces: Piece[], at: number, hasHeadings: boolean, inGlossary: boolean): number | undefined {
  const [before, piece, after] = [pieces[at - 1], pieces[at] as Piece, pieces[at + 1]];
  const { text } = piece;
  if (piece.kind !== "paragraph" || isNumbered(piece) || !couldBeTitle(text) || piece.mayContinue) return undefined;
  const role = roleOf(text);
  const isBold = piece.lead === text;
  const level = isCapitals(text) ? GUESSED.capitals : isBold ? GUESSED.bold : GUESSED.plain;
  const followsBreak = !before || before.kind === "heading" || endsSentence(before.text) || before.text.length > 60;
  if (role && (isBold || !hasHeadings) && (followsBreak || isCapitals(text) || isText(after))) {
    // A glossary, or questions at the back of the book, take in every heading up to the next part of that sort.
    const isPart = inGlossary || role === "glossary" || (role === "questions" && at > pieces.length * 0.6);
    return isPart ? GUESSED.part : level;
  }
  if (isAside(text) || (before?.kind !== "heading" && before?.text.endsWith(":"))) return undefined;
  if (inGlossary && isText(after) && level !== GUESSED.capitals) return GUESSED.term;
  if (hasHeadings && !(isBold && isTitleCase(text))) return undefined;
  const headsHeading = after?.kind === "paragraph" && isHeadingLike(after) && isText(pieces[at + 2]);
  if (at > 0 && !isText(after) && !(headsHeading && followsBreak)) return undefined;
  if (isBold || isCapitals(text) || at === 0) return level;
  const isNamed = isTitleCase(text) || (text.split(" ").length <= 5 && !/[\d:=|!?]/.test(text));
  const followsTitle =
    before !== undefined && (before.kind === "item" || (isNumbered(before) && isHeadingLike(before)));
  return isNamed && text.split(",").length <= 2 && (followsBreak || followsTitle) ? level : undefined;
}

/** Marks the lines that are headings by their looks alone, and the headings that announce a glossary or notes. */
export function findHeadings(pieces: Piece[]): void {
  const hasHeadings = pieces.filter(({ kind }) => kind === "heading").length > 1;
  let inGlossary = false;
  for (const [at, piece] of pieces.entries()) {
    const level = guessedLevel(pieces, at, hasHeadings, inGlossary);
    // The "II" of "II TRADE" may yet prove to be a number.
    const label = piece.label && looksLikeTitle(piece.label.rest) ? piece.label : null;
    if (level) Object.assign(piece, { kind: "heading", level, guessed: true, label });
    if (piece.kind === "heading" && !isNumbered(piece)) piece.role = roleOf(piece.text);
    if (piece.role) inGlossary = piece.role === "glossary";
    else if (piece.label && piece.label.parts.length > 1) inGlossary = false;
  }
}

/** In labels. */
const LONGEST_CHAPTER = 100;

function isNextItem({ label, file, level }: Piece, next: Piece): boolean {
  const isAlike = file === next.file && level === next.level && label?.marks === next.label?.marks;
  return isAlike && label?.word === next.label?.word && followsClosely(label?.parts, next.label?.parts);
}

/** Marks the list beneath each "Notes" heading, whose numbers are not rule numbers, up to where the rules go on. */
export function findNotes(pieces: Piece[]): void {
  let notes: Piece[] | undefined;
  const rules: Piece[] = [];
  for (const piece of pieces) {
    const { label } = piece;
    const goesOn = (list: Piece[]): boolean => list.slice(-LONGEST_CHAPTER).some((each) => isNextItem(each, piece));
    if (piece.kind === "heading") notes = piece.role === "notes" ? [] : undefined;
    else if (notes && label && (label.parts.length > 1 || (goesOn(rules) && !goesOn(notes)))) notes = undefined;
    if (notes) piece.isNote = true;
    if (label) (notes ?? rules).push(piece);
  }
}

/** Between two rules of one chapter, a short line above more text is a picture's caption more often than a heading. */
export function dropCaptions(pieces: Piece[]): void {
  let chapter: Piece | null | undefined;
  let doubtful: Piece[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (piece.numbering) {
      if (chapter && piece.numbering.parent) for (const caption of doubtful) caption.kind = "paragraph";
      [chapter, doubtful] = [piece.numbering.parent, []];
    } else if (piece.guessed && piece.level === GUESSED.plain && !piece.role && !pieces[at + 1]?.numbering) {
      doubtful.push(piece);
    }
  }
}
