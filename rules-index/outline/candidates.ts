import { type Candidate, skippedBetween } from "./chain.js";
import { countBy } from "./count-by.js";
import { DIVISION_WORDS, isBareLetter, type Label } from "./label.js";
import { hasMarkedLabel, isHeadingLike, type Piece } from "./piece.js";
import { endsListItem, isCapitals, isFinished, startsLowerCase } from "./prose.js";

export interface LabelCandidate extends Candidate {
  piece: Piece;
  label: Label;
}

/** The weight of a label with nothing for or against it. */
export const PLAIN_WEIGHT = 1;

const AWAITS_NUMBER = new RegExp(
  `(?:[(§]|(?:^|[ (])(?:(?:${DIVISION_WORDS})s?|see|also|per|in|of|to|under|by|with|the|siehe|voir|ver))$`,
  "iu",
);

/** Whether the words end as they do before a reference: "see", "in rule". */
export function awaitsNumber(text: string): boolean {
  return AWAITS_NUMBER.test(text);
}

function weigh(piece: Piece, label: Label, before: Piece | undefined, after: Piece | undefined): number {
  if (hasMarkedLabel(piece) || (piece.kind === "heading" && !piece.guessed)) return PLAIN_WEIGHT + 2;
  if (label.marks === ")." && (!label.rest || /\([^)]*$/.test(before?.text.slice(-200) ?? ""))) return -3;
  let weight = PLAIN_WEIGHT;
  // A reference that ends its sentence is followed by a capital, so "7.3. the ball…" is no wrapped reference.
  const readsOn = startsLowerCase(label.rest) && !(label.parts.length > 1 && label.marks.endsWith("."));
  const followsItem = before !== undefined && (endsListItem(before.text) || /[:：]$/.test(before.text.slice(-1)));
  if (readsOn) weight -= followsItem || piece.kind === "item" ? 0.5 : 1.5;
  if (piece.mayContinue && before && !isFinished(before.text) && !followsItem && !isHeadingLike(before)) {
    const end = before.text.slice(-20);
    const finishesNumber = label.marks.startsWith("(") ? /\d\.\d+(?:\(\w+\))*$/.test(end) : /\d-$/.test(end);
    weight -= finishesNumber || awaitsNumber(end) ? 3.5 : 0.75;
    if (!label.rest && !(after && isCapitals(after.text))) weight -= 1;
    if (label.parts.length > 1 && readsOn) weight -= 2;
  }
  // A rule has text, and a line of a contents list or an index has none.
  if (label.rest.length > 60 || (after && !after.label && after.text.length > 60)) weight += 0.25;
  return weight;
}

/** Clauses that start in lower case look like wrapped references, but no reference has the one number that comes next. */
function trustSuccessors(candidates: LabelCandidate[], pieces: Piece[]): void {
  const full = candidates.filter(({ parts }) => parts.length > 1);
  const uses = countBy(full, ({ label }) => label.number);
  const isNext = (from?: Label, to?: Label): boolean =>
    from !== undefined && to !== undefined && (skippedBetween(from.parts, to.parts) === 0 || isNextDecimal(from, to));
  let before: Label | undefined;
  for (const [nth, candidate] of full.entries()) {
    const { label, at, weight } = candidate;
    const isDoubted = weight < PLAIN_WEIGHT && uses.get(label.number) === 1 && label.rest !== "";
    if (isDoubted && isNext(before, label) && !awaitsNumber(pieces[at - 1]?.text.slice(-20) ?? "")) {
      const after = full[nth + 1]?.label;
      const hasSibling = isNext(label, after) && after?.parts.at(-2)?.text === label.parts.at(-2)?.text;
      if (hasSibling || startsLowerCase(before?.rest ?? "")) candidate.weight = PLAIN_WEIGHT;
    }
    if (candidate.weight > 0) before = label;
  }
}

function isNextDecimal(from: Label, to: Label): boolean {
  return to.number === `${from.number}1`;
}

export function findCandidates(pieces: Piece[]): LabelCandidate[] {
  const candidates = pieces.flatMap((piece, at) => {
    const { label } = piece;
    if (!label || piece.isNote) return [];
    return [{ at, piece, label, parts: label.parts, weight: weigh(piece, label, pieces[at - 1], pieces[at + 1]) }];
  });
  trustSuccessors(candidates, pieces);
  return candidates;
}

/** "A Player's Turn" starts with a word, unless something else shows that the A is a label. */
export function mayBeWord({ piece, label }: LabelCandidate): boolean {
  return isBareLetter(label) && !hasMarkedLabel(piece);
}

/** How a label is printed. Labels of one level share it. */
export function printStyle({ label }: LabelCandidate): string {
  const word = label.word.toLowerCase().slice(0, 3);
  return `${word} ${label.parts[0]?.form} ${word ? "" : label.marks}`;
}

/** The same, and where its format puts it. */
export function placedStyle(candidate: LabelCandidate): string {
  const { kind, level, guessed } = candidate.piece;
  return `${printStyle(candidate)} ${kind === "heading" && !guessed ? "h" : "p"}${guessed ? 0 : level}`;
}

/** The same, and how its text is written. */
export function fullStyle(candidate: LabelCandidate): string {
  const { piece, label } = candidate;
  if (piece.kind === "heading" && !piece.guessed) return `${placedStyle(candidate)} ${isCapitals(label.rest)}`;
  const writing = isHeadingLike(piece) ? (isCapitals(label.rest) ? "capitals" : "title") : "text";
  return `${placedStyle(candidate)} ${writing}`;
}

export function accept(candidate: LabelCandidate, series: string): LabelCandidate {
  candidate.piece.numbering = { address: candidate.label.number, parent: null, series };
  return candidate;
}
