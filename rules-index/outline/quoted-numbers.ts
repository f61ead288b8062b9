import { grouped } from "../../base/grouped.js";
import { shareOf } from "../read/tally.js";
import { followsClosely, opensBook, skippedBetween } from "./chain.js";
import { type Label, numberKey } from "./label.js";
import { isHeadingLike, type Piece } from "./piece.js";
import { endsSentence } from "./prose.js";

/** The whole numbers beneath each unnumbered heading, up to a label of another sort or the book's first rule. */
function stretchesOf(pieces: Piece[]): Piece[][] {
  const stretches: Piece[][] = [];
  let open: Piece[] | undefined;
  for (const piece of pieces) {
    const { label } = piece;
    if (!label && isHeadingLike(piece)) {
      open = [];
      stretches.push(open);
    } else if (label && label.parts.length > 1 && !(open?.length && opensBook(label.parts))) open?.push(piece);
    else if (label && !piece.mayContinue) open = undefined;
  }
  return stretches.filter(({ length }) => length >= 3);
}

/** An index at the back gives numbers too, up to the first that has a rule's text. */
function disregardIndex(pieces: Piece[]): void {
  const [heading, another] = pieces.filter(({ text, label }) => !label && /^index$/i.test(text));
  const start = heading && !another ? pieces.indexOf(heading) : -1;
  if (start < pieces.length / 2) return;
  for (const piece of pieces.slice(start)) {
    const { label, file, text } = piece;
    if (file !== heading?.file || label?.word || (label && (piece.kind === "heading" || endsSentence(text)))) return;
    if (label && label.parts.length > 1) piece.label = null;
  }
}

/** "Rule 5.09(a) Comment:" beneath item (a) of 5.09 names the rule that it is about. */
function disregardEchoes(labelled: Piece[]): void {
  let rule = "";
  let items = new Set<string>();
  for (const piece of labelled) {
    const { number, parts, marks } = piece.label as Label;
    const key = numberKey(number);
    const isItem =
      key.startsWith(`${rule}.`) &&
      key
        .slice(rule.length + 1)
        .split(".")
        .every((part) => items.has(part));
    if (parts.length === 1) items.add(marks ? key : "");
    else if (isItem && /[a-z)]$/i.test(number)) piece.label = null;
    else if (!piece.mayContinue || /^\p{Lu}/u.test(piece.label?.rest ?? "")) [rule, items] = [key, new Set()];
  }
}

/** A book in two languages prints each number twice. The second is the translation, and stays in the rule's text. */
function disregardTranslations(labelled: Piece[]): void {
  const copies = labelled.filter(
    ({ label }, at) => label && label.parts.length > 1 && label.number === labelled[at - 1]?.label?.number,
  );
  if (copies.length > Math.max(labelled.length / 4, 2)) for (const copy of copies) copy.label = null;
}

/**
 * Amendments, errata and questions start their lines with the numbers of rules that stand elsewhere. Whatever they are
 * called, they are few, hop through the book and are out of its order. They stay text.
 */
export function disregardQuotedNumbers(pieces: Piece[]): void {
  disregardIndex(pieces);
  disregardTranslations(pieces.filter(({ label }) => label));
  disregardEchoes(pieces.filter(({ label }) => label));
  const labelled = pieces.filter(({ label }) => label);
  const full = labelled.filter(({ label }) => (label?.parts.length ?? 0) > 1);
  const byForm = grouped(full, ({ label }) => label?.parts[0]?.form);
  const places = new Map([...byForm.values()].flatMap((alike) => alike.map((piece, at) => [piece, at] as const)));
  const chapters = new Set(labelled.flatMap(({ label }) => (label?.parts.length === 1 ? numberKey(label.number) : [])));
  for (const stretch of stretchesOf(pieces)) {
    if (stretch.length * 4 > labelled.length) continue;
    const numbers = stretch.map(({ label }) => (label as Label).parts);
    const [first = [], last = []] = [numbers[0], numbers.at(-1)];
    const isNext = (at: number): boolean => at > 0 && skippedBetween(numbers[at - 1] ?? [], numbers[at] ?? []) === 0;
    const alike = byForm.get(first[0]?.form) ?? [];
    if (numbers.some(([chapter]) => chapter?.form !== first[0]?.form)) continue;
    const before = alike[(places.get(stretch[0] as Piece) ?? 0) - 1]?.label?.parts;
    const after = alike[(places.get(stretch.at(-1) as Piece) ?? 0) + 1]?.label?.parts;
    if (shareOf([...numbers.keys()], isNext) >= (before || after ? 0.3 : 0.5)) continue;
    let isOutOfPlace: boolean;
    if (before) isOutOfPlace = skippedBetween(before, first) === null;
    else if (after) isOutOfPlace = skippedBetween(last, after) === null && opensBook(after);
    else isOutOfPlace = numbers.every(([chapter]) => chapters.has(numberKey(chapter?.text ?? "")));
    if (isOutOfPlace && !followsClosely(last, after)) for (const piece of stretch) piece.label = null;
  }
}
