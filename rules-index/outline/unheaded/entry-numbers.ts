import { commonest } from "../../read/tally.js";
import { bestChain } from "../chain.js";
import { findCitations } from "../citations.js";
import { readLabel } from "../label.js";
import type { Piece } from "../piece.js";
import type { Entry } from "./entries.js";
import { FUNCTION_WORDS, termKey } from "./terms.js";

/** A number that the text gives beside a name: "the Burned Pile (§18.27)". */
interface Claim {
  number: string;
  /** The phrases that end shortly before it, nearest first. */
  phrases: string[];
}

const FARTHEST_NAME = 2;
const LONGEST_NAME = 4;

function claimsIn({ text }: Piece): Claim[] {
  return findCitations(text).flatMap(({ number, at }) => {
    const clause = /([\p{L} -]+)(?: \(|, )(?:see |rule |section )?§? ?$/u.exec(
      text.slice(Math.max(at - 80, 0), at),
    )?.[1];
    if (!clause || !/^\d+\.\d+$/.test(number)) return [];
    const words = clause.trim().split(" ");
    const phrases: string[] = [];
    for (let end = words.length; end > 0 && end >= words.length - FARTHEST_NAME; end--) {
      for (let start = Math.max(end - LONGEST_NAME, 0); start < end; start++)
        phrases.push(words.slice(start, end).join(" "));
    }
    return [{ number, phrases }];
  });
}

function chapterOf(number: string): string {
  return number.slice(0, number.indexOf("."));
}

function placeIn(number: string): number {
  return Number(number.slice(number.indexOf(".") + 1));
}

/** Entries between two proven numbers take the numbers between, if they fill them exactly and none is in doubt. */
function fillByCount(entries: Entry[], chapter: string): void {
  let from: number | undefined;
  for (const [at, { number }] of entries.entries()) {
    if (!number) continue;
    const start = entries[from ?? -1]?.number;
    const between = entries.slice((from ?? at) + 1, at);
    if (start && placeIn(number) - placeIn(start) === between.length + 1 && between.every(({ certain }) => certain)) {
      for (const [nth, entry] of between.entries()) entry.number = `${chapter}.${placeIn(start) + nth + 1}`;
    }
    from = at;
  }
}

/** A nameless entry takes a cited name if the cited number is the next one and the entry speaks of that subject. */
function nameByNumber(entries: Entry[], claims: Claim[], pieces: Piece[], chapter: string): void {
  const byNumber = new Map(claims.map((claim) => [claim.number, claim]));
  const taken = new Set(entries.map(({ number }) => number));
  for (const [at, entry] of entries.entries()) {
    const before = entries[at - 1]?.number;
    const claim = before && entry.names.length === 0 ? byNumber.get(`${chapter}.${placeIn(before) + 1}`) : undefined;
    const isName = (word: string): boolean => /^\p{Lu}/u.test(word) && !FUNCTION_WORDS.has(word.toLowerCase());
    const name = claim?.phrases.find((phrase) => phrase.split(" ").every(isName));
    const opening = pieces[entry.at]?.text.slice(0, 80).toLowerCase() ?? "";
    if (!claim || taken.has(claim.number) || !name?.split(" ").some((word) => opening.includes(termKey(word))))
      continue;
    [entry.number, entry.names] = [claim.number, [name]];
  }
}

/** Gives entries the numbers that the text's own cross-references prove, and no others. */
export function numberEntries(entries: Entry[], pieces: Piece[]): void {
  const byName = new Map(entries.flatMap(({ names }, at) => names.map((name) => [termKey(name), at] as const)));
  const claims = pieces.flatMap(claimsIn);
  const named = claims.flatMap(({ number, phrases }) => {
    const at = phrases
      .map((phrase) => (/^\p{Lu}/u.test(phrase) ? byName.get(termKey(phrase)) : undefined))
      .find((found) => found !== undefined);
    return at === undefined ? [] : [{ at, number, weight: 1 }];
  });
  const printed = entries.flatMap(({ number }, at) => (number ? [{ at, number, weight: 100 }] : []));
  const chapter =
    commonest(
      [...printed, ...named],
      ({ number }) => chapterOf(number),
      ({ weight }) => weight,
    ) ?? "";
  const chain = bestChain(
    [...printed, ...named]
      .filter(({ number }) => chapterOf(number) === chapter)
      .map((claim) => ({ ...claim, parts: readLabel(claim.number)?.parts ?? [] }))
      .sort((a, b) => a.at - b.at),
  );
  if (printed.length === 0 && chain.length < 3) return;
  for (const { at, number } of chain) (entries[at] as Entry).number ??= number;
  fillByCount(entries, chapter);
  nameByNumber(entries, claims, pieces, chapter);
}
