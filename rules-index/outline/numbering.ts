import { grouped } from "../../base/grouped.js";
import { qualifyBareDigits } from "./bare-digits.js";
import { findCandidates, type LabelCandidate, printStyle } from "./candidates.js";
import { acceptChapters, restoreChapterNumbers } from "./chapters.js";
import { findCitations } from "./citations.js";
import { countBy } from "./count-by.js";
import { acceptFullNumbers, partsKey } from "./full-numbers.js";
import { numberKey, withWord } from "./label.js";
import { toLetters } from "./numerals.js";
import { evenOutMarks } from "./odd-marks.js";
import type { Numbering, Piece } from "./piece.js";
import { qualifyRestartedParts } from "./restarts.js";
import { weighAgainstOutline } from "./rival-outline.js";
import { acceptSerialNumbers } from "./serial-numbers.js";
import { acceptSeries } from "./series.js";
import { acceptSubItems, type SubItem } from "./sub-items.js";

function numberingOf({ piece }: LabelCandidate): Numbering {
  return piece.numbering as Numbering;
}

/** Where "Part 1" holds "Article 1", the bare number goes to the longer series and the other keeps its word. */
function separateSeries(accepted: LabelCandidate[]): void {
  const taken = new Set<string>();
  const bySize = [...grouped(accepted, (each) => numberingOf(each).series).values()].sort(
    (a, b) => b.length - a.length,
  );
  for (const members of bySize) {
    const clashes = members.some(({ label }) => label.word && taken.has(numberKey(label.number)));
    for (const member of members) {
      const numbering = numberingOf(member);
      if (clashes && member.label.word) numbering.address = withWord(member.label);
      numbering.repeated ||= taken.has(numberKey(numbering.address));
      if (!numbering.repeated) taken.add(numberKey(numbering.address));
    }
  }
}

/** A rule's parent is the longest start of its number that the book prints: 7.3 or 7.3.0, else 7 or 7.0. */
function linkParents(accepted: LabelCandidate[]): void {
  const keyOf = (each: LabelCandidate, length: number): string =>
    `${numberingOf(each).repeated ? "again " : ""}${partsKey(each.parts.slice(0, length))}`;
  const citedAsPrinted = accepted.filter((each) => numberingOf(each).address === each.label.number);
  const originals = citedAsPrinted.filter((each) => !numberingOf(each).repeated);
  const byKey = new Map(originals.map((each) => [keyOf(each, Infinity), each.piece]));
  for (const each of citedAsPrinted) {
    const numbering = numberingOf(each);
    if (numbering.repeated) byKey.set(keyOf(each, Infinity), each.piece);
    for (let length = each.parts.length - 1; length > 0 && !numbering.parent; length--) {
      const key = keyOf(each, length);
      const zero = each.parts[length]?.values.digit === 0 && length === each.parts.length - 1;
      numbering.parent = byKey.get(key) ?? (zero ? undefined : byKey.get(`${key}.0`)) ?? null;
    }
  }
}

type Spelling = (parent: string, part: string) => string;
const dotted: Spelling = (parent, part) => `${parent}.${part}`;
const dashed: Spelling = (parent, part) => `${parent}-${part}`;
const bracketed: Spelling = (parent, part) => `${parent}(${part})`;
const glued: Spelling = (parent, part) => parent + part;

function usualSpelling({ candidate: { label }, system, parent }: SubItem, parentIsItem: boolean): Spelling {
  const address = parent.numbering?.address ?? "";
  if (label.marks === "()") return bracketed;
  if (system === "digit" && (/\d-\d+$/.test(address) || (label.word && parent.label?.word))) return dashed;
  const isSmallLetter = system === "letter" && label.parts[0]?.form === "lower";
  return isSmallLetter && (parentIsItem ? /[IVX]$/ : /\d$/).test(address) ? glued : dotted;
}

/** Joins each sub-item to its parent's address in the way that the book's own references do. */
function addressSubItems(items: SubItem[], citations: Set<string>, taken: Set<string>, isExcerpt: boolean): void {
  const isItem = new Set(items.map(({ candidate }) => candidate.piece));
  const styleOf = ({ candidate, system }: SubItem): string => `${printStyle(candidate)} ${system}`;
  const depths = new Map<Piece, number>();
  for (const { candidate, parent } of items) depths.set(candidate.piece, (depths.get(parent) ?? 0) + 1);
  const levels = grouped(items, (item) => `${depths.get(item.candidate.piece)} ${styleOf(item)}`);
  for (const [, level] of [...levels].sort(([a], [b]) => Number.parseInt(a, 10) - Number.parseInt(b, 10))) {
    const spellings = [dotted, dashed, bracketed, ...(level[0]?.system === "digit" ? [] : [glued])];
    const uses = level.flatMap(({ parent, candidate }) =>
      spellings.filter((spell) => citations.has(spell(parent.numbering?.address ?? "", candidate.label.number))),
    );
    const [favourite, votes = 0] = [...countBy(uses, (spell) => spell)].sort((a, b) => b[1] - a[1])[0] ?? [];
    for (const item of level) {
      const { candidate, parent, system } = item;
      if (!parent.numbering) continue;
      // A web page pasted as text numbers its lettered sub-rules 1, 2, 3 again.
      const lostLetter = isExcerpt && system === "digit" && !isItem.has(parent) && parent.label?.parts.length === 1;
      const spell = favourite && votes > 1 ? favourite : usualSpelling(item, isItem.has(parent));
      const address = lostLetter
        ? glued(parent.numbering.address, toLetters(Number(candidate.label.number)))
        : spell(parent.numbering.address, candidate.label.number);
      if (taken.has(numberKey(address))) continue;
      taken.add(numberKey(address));
      candidate.piece.numbering = { address, parent, series: parent.numbering.series };
    }
  }
}

/** Beside an outline, plain digits and letters are its items. Parts and appendices have a word or a heading. */
function mayDivideBook({ label, piece }: LabelCandidate): boolean {
  return label.word !== "" || (piece.kind === "heading" && !piece.guessed);
}

/** Decides which labels are rule numbers, and gives their pieces a `numbering`. */
export function numberPieces(pieces: Piece[], isExcerpt: boolean): void {
  qualifyBareDigits(pieces);
  qualifyRestartedParts(pieces);
  const candidates = findCandidates(pieces);
  const singles = candidates.filter(({ parts }) => parts.length === 1);
  const { rules, outline } = weighAgainstOutline(acceptFullNumbers(candidates), singles, pieces);
  const chapters = acceptChapters(
    pieces,
    singles.filter(({ at }) => at > (outline.at(-1)?.at ?? -1)),
    rules,
  );
  const restored = restoreChapterNumbers(pieces, rules, chapters);
  evenOutMarks(singles);
  const serial = rules.length < singles.length / 10 ? acceptSerialNumbers(singles) : [];
  const accepted = [
    ...outline,
    ...rules,
    ...chapters,
    ...restored,
    ...serial,
    ...acceptSeries(outline.length > 0 ? singles.filter(mayDivideBook) : singles, pieces, isExcerpt),
  ];
  accepted.sort((a, b) => a.at - b.at);
  separateSeries(accepted);
  linkParents(accepted);

  const texts = pieces.map(({ label, text }) => label?.rest ?? text);
  const found = texts.flatMap(findCitations);
  const citations = new Set(found.map(({ number }) => number));
  const originals = accepted.filter((each) => !numberingOf(each).repeated);
  const taken = new Set(originals.map((each) => numberKey(numberingOf(each).address)));
  const clear = found.filter(({ announced, bracketed }) => announced || bracketed);
  const cited = new Set(clear.map(({ number }) => numberKey(number)).filter((key) => !taken.has(key)));
  const items = acceptSubItems(pieces, singles, cited, isExcerpt);
  // A "7.3b" that is out of its place is only quoted, in an index or a commentary, if 7.3 has an item b.
  const strays = originals.filter((each) => numberingOf(each).displaced && each.parts.at(-1)?.form !== "digit");
  for (const stray of strays) taken.delete(numberKey(numberingOf(stray).address));
  addressSubItems(items, citations, taken, isExcerpt);
  for (const stray of strays) numberingOf(stray).repeated = taken.has(numberKey(numberingOf(stray).address));
}
