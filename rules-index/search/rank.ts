import type { Authority } from "../section.js";
import type { Matcher } from "./matcher.js";
import { openingOf } from "./opening.js";
import type { Query } from "./query.js";
import type { Candidate } from "./retrieve.js";
import type { SearchIndex } from "./search-index.js";
import { SignalReader, type Signals } from "./signals.js";
import { WEIGHTS } from "./weights.js";

/**
 * A judge prefers the book's words, so ours come first only where the book has nothing near as good.
 * A summary holds many of a question's words just by being about a whole topic.
 */
const AUTHORITY: Record<Authority, number> = { rule: 0, note: 0, digest: -4, card: -4, summary: -5 };

/** In the order of a `Signals` object's fields: several times quicker than looking each up by name. */
let weights: number[] | undefined;

export interface Ranked {
  passage: number;
  merit: number;
  coverage: number;
}

/** The second, close ranking, best first. */
export function rank(index: SearchIndex, query: Query, matcher: Matcher, shortlist: readonly Candidate[]): Ranked[] {
  const reader = new SignalReader(index, query, matcher, shortlist);
  const opening = openingOf(index, query);
  const ranked = shortlist.map((candidate) => {
    const { passage } = candidate;
    const signals = reader.read(candidate);
    weights ??= Object.keys(signals).map((name) => WEIGHTS[name as keyof Signals]);
    let merit = AUTHORITY[index.corpus.sectionOf(passage).authority];
    const values = Object.values(signals);
    for (let i = 0; i < values.length; i++) merit += values[i] * (weights[i] ?? 0);
    return { passage, merit, coverage: signals.coverage };
  });
  const best = Math.max(...ranked.map(({ merit }) => merit));
  for (const one of ranked) {
    if (opening.includes(one.passage)) one.merit = best + opening.length - opening.indexOf(one.passage);
  }
  return ranked.sort((a, b) => b.merit - a.merit || a.passage - b.passage);
}
