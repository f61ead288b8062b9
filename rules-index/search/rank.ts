import type { Authority } from "../section.js";
import type { Matcher } from "./matcher.js";
import { openingOf } from "./opening.js";
import type { Query } from "./query.js";
import type { Candidate } from "./retrieve.js";
import type { SearchIndex } from "./search-index.js";
import { SignalReader } from "./signals.js";
import { SIGNAL, WEIGHTS } from "./weights.js";

/**
 * A judge prefers the book's words, so ours come first only where the book has nothing near as good.
 * A summary holds many of a question's words just by being about a whole topic.
 */
const AUTHORITY: Record<Authority, number> = { rule: 0, note: 0, digest: -4, card: -4, summary: -5 };

const weights = Float64Array.from(Object.values(WEIGHTS));

export interface Ranked {
  passage: number;
  merit: number;
  coverage: number;
}

/** The second, close ranking, best first. */
export function rank(index: SearchIndex, query: Query, matcher: Matcher, shortlist: readonly Candidate[]): Ranked[] {
  const reader = new SignalReader(index, query, matcher, shortlist);
  const opening = openingOf(index, query);
  const drawn = index.associations.drawnBy(query);
  const ranked = shortlist.map((candidate) => {
    const { passage } = candidate;
    const signals = reader.read(candidate);
    let merit = AUTHORITY[index.corpus.sectionOf(passage).authority];
    for (let i = 0; i < signals.length; i++) merit += (signals[i] ?? 0) * (weights[i] ?? 0);
    if (drawn.length > 0) for (const token of index.traitsOf(passage).words) merit += drawn[token] ?? 0;
    return { passage, merit, coverage: signals[SIGNAL.coverage] ?? 0 };
  });
  const best = ranked.reduce((most, { merit }) => Math.max(most, merit), -Infinity);
  for (const one of ranked) {
    if (opening.includes(one.passage)) one.merit = best + opening.length - opening.indexOf(one.passage);
  }
  return ranked.sort((a, b) => b.merit - a.merit || a.passage - b.passage);
}
