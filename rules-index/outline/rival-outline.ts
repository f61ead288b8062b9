import { grouped } from "../../base/grouped.js";
import { median, shareOf } from "../read/tally.js";
import { accept, type LabelCandidate, printStyle } from "./candidates.js";
import { followsClosely, opensBook } from "./chain.js";
import type { Piece } from "./piece.js";
import { couldBeTitle } from "./prose.js";
import { findRuns, isEven, spanOf } from "./runs.js";
import { findRomans, findSeries, mayStandAlone, shareWithLists } from "./series.js";

interface Reading {
  rules: LabelCandidate[];
  outline: LabelCandidate[];
}

/** How much of the book a chain's chapters hold, not counting a leap from one list to another. */
function roomIn(chain: LabelCandidate[]): number {
  return median(chain.slice(1).map(({ at }, nth) => at - (chain[nth]?.at ?? at))) * chain.length;
}

/** The chapters of a book that prints only last parts, such as "I." above "A." and "B.". */
function findOutline(singles: LabelCandidate[], pieces: Piece[]): LabelCandidate[] {
  const free = singles.filter(mayStandAlone);
  const romans = findRomans(free);
  const sound = free.filter(({ weight }) => weight > 0);
  const isOutline = (chain: LabelCandidate[]): boolean =>
    chain.length > 2 &&
    isEven(chain) &&
    (chain[0]?.parts[0]?.form !== "digit" || chain[0].label.word !== "" || opensBook(chain[0].parts)) &&
    shareOf(chain, ({ label }) => couldBeTitle(label.rest)) >= 0.6 &&
    shareWithLists(chain, pieces) >= 0.4;
  const runs = [...grouped(sound, (single) => `${printStyle(single)} ${romans.has(single)}`).values()]
    .flatMap(findRuns)
    .filter(isOutline);
  const chains = findSeries(free, pieces)
    .map(({ chain }) => chain)
    .filter(isOutline);
  const [widest = [], ...others] = [...chains, ...runs].sort((a, b) => roomIn(b) - roomIn(a));
  const [first, last] = [widest[0], widest.at(-1)];
  if (!first || !last || spanOf(widest) < pieces.length / 10) return [];
  // Two such runs side by side are the chapters of two parts.
  const isPeer = (other: LabelCandidate[]): boolean =>
    spanOf(other) > spanOf(widest) / 3 &&
    other.every((each) => (each.at < first.at || each.at > last.at) && printStyle(each) === printStyle(first));
  if (others.some(isPeer)) return [];
  // A chain can end in a summary that repeats the chapters, and a run cannot.
  return runs.find((run) => run.length >= widest.length && run[1]?.at === widest[1]?.at) ?? widest;
}

/**
 * A book that prints only last parts can still have a few whole numbers: its versions, or rules that it quotes. They
 * give way to an outline that is much larger, unless they count upwards inside it or make an appendix after it.
 */
export function weighAgainstOutline(rules: LabelCandidate[], singles: LabelCandidate[], pieces: Piece[]): Reading {
  const marked = singles.filter(({ label }) => label.marks);
  if (rules.length * 2 > marked.length) return { rules, outline: [] };
  const numberings = new Map(rules.map(({ piece }) => [piece, piece.numbering]));
  for (const { piece } of rules) piece.numbering = undefined;
  const found = findOutline(singles, pieces);
  const [start = 0, end = 0] = [found[0]?.at, found.at(-1)?.at];
  const inside = rules.filter(({ at }) => at > start && at < end);
  const counts = shareOf([...inside.keys()], (at) => followsClosely(inside[at - 1]?.parts, inside[at]?.parts)) >= 0.4;
  const isLarger = spanOf(found) > spanOf(rules.filter(({ at }) => at < start)) * 2;
  const wins = isLarger && !counts && marked.filter(({ at }) => at > start && at < end).length > rules.length * 1.5;
  const chapters = new Set(found.map(({ label }) => label.number));
  const kept = rules.filter(({ at, parts }) => !wins || (at > end && !chapters.has(parts[0]?.text ?? "")));
  for (const { piece } of kept) piece.numbering = numberings.get(piece);
  return { rules: kept, outline: wins ? found.map((chapter) => accept(chapter, printStyle(chapter))) : [] };
}
