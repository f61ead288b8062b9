import { lowestValue, type Numeral, step } from "./numerals.js";

export interface Candidate {
  /** The position of its piece. Two readings of one label share it. */
  at: number;
  parts: Numeral[];
  /** How much it looks like a rule's number, whatever its neighbours are. */
  weight: number;
}

/** How many numbers are skipped between two labels: 0 if `to` comes next, and null if it cannot come later. */
export function skippedBetween(from: Numeral[], to: Numeral[]): number | null {
  let shared = 0;
  while (shared < to.length && from[shared]?.text === to[shared]?.text) shared++;
  const [before, after] = [from[shared], to[shared]];
  if (!after) return null;
  const distance = before ? step(before, after) : Math.max(lowestValue(after), 1);
  if (distance === 0) return null;
  let skipped = distance - 1;
  for (let level = shared + 1; level < to.length; level++) {
    skipped += Math.max(lowestValue(to[level] as Numeral) - 1, 0);
  }
  return skipped;
}

export function followsClosely(from: Numeral[] | undefined, to: Numeral[] | undefined): boolean {
  return from !== undefined && to !== undefined && (skippedBetween(from, to) ?? Infinity) <= 1;
}

/** 1, 1.0, 1.1 or A.1. */
export function opensBook(parts: Numeral[]): boolean {
  return parts.every((part) => lowestValue(part) <= 1);
}

interface Link<T> {
  candidate: T;
  score: number;
  /** How many labels lead straight up to it, each the next after the one before. */
  streak: number;
  previous: Link<T> | undefined;
}

/** Each label is tried after this many recent labels and this many best chains, which keeps the work linear. */
const REACH = 14;
const FIRM_STREAK = 3;

function stepScore(skipped: number): number {
  if (skipped === 0) return 2;
  return skipped <= 2 ? 0.5 : -0.5;
}

/** The reading in which the most labels are plausible successors of one another. */
export function bestChain<T extends Candidate>(candidates: T[]): T[] {
  const links: Link<T>[] = [];
  const leaders: Link<T>[] = [];
  for (const candidate of candidates) {
    const head = opensBook(candidate.parts) ? 1 : 0;
    const beside = links
      .slice(-2)
      .findLast((each) => each.candidate.weight > 0 && skippedBetween(each.candidate.parts, candidate.parts) === 0);
    const streak = beside ? beside.streak + 1 : 0;
    const link: Link<T> = { candidate, score: candidate.weight + head, streak, previous: undefined };
    // In the middle of one run of rules, the reading cannot come from another, such as a summary with the same numbers.
    for (const earlier of [...(streak > FIRM_STREAK ? [] : leaders.slice(-REACH)), ...links.slice(-REACH)]) {
      if (earlier.candidate.at === candidate.at) continue;
      const skipped = skippedBetween(earlier.candidate.parts, candidate.parts);
      if (skipped === null) continue;
      const score = earlier.score + stepScore(skipped) + candidate.weight;
      if (score >= link.score) [link.score, link.previous] = [score, earlier];
    }
    links.push(link);
    if (link.score > (leaders.at(-1)?.score ?? 0)) leaders.push(link);
  }
  const chain: T[] = [];
  for (let link = leaders.at(-1); link; link = link.previous) chain.push(link.candidate);
  return chain.reverse();
}

export function countExactSteps(chain: Candidate[]): number {
  return chain.filter((link, at) => at > 0 && skippedBetween(chain[at - 1]?.parts ?? [], link.parts) === 0).length;
}
