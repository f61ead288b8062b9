import { isOurWords } from "../section.js";
import type { Entry } from "./entries.js";
import type { Matcher } from "./matcher.js";
import { standingOf } from "./name-list.js";
import type { Query } from "./query.js";
import type { Candidate } from "./retrieve.js";
import type { SearchIndex } from "./search-index.js";
import { SignalReader, type Signals } from "./signals.js";
import { WEIGHTS } from "./weights.js";

/** A judge prefers the book's words, so ours come first only where the book has nothing near as good. */
const OUR_WORDS = -4;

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
    let merit = isOurWords(index.corpus.sectionOf(passage)) ? OUR_WORDS : 0;
    for (const signal in signals) merit += signals[signal as keyof Signals] * WEIGHTS[signal as keyof Signals];
    return { passage, merit, coverage: signals.coverage };
  });
  const best = Math.max(...ranked.map(({ merit }) => merit));
  for (const one of ranked) {
    if (opening.includes(one.passage)) one.merit = best + opening.length - opening.indexOf(one.passage);
  }
  return ranked.sort((a, b) => b.merit - a.merit || a.passage - b.passage);
}

/** A query that is only a name gets that entry's first passages, in the book's order. */
function openingOf({ corpus, traitsOf }: SearchIndex, { subjects }: Query): number[] {
  const standing = (entry: Entry): number => {
    const section = corpus.tree.at(entry.place);
    return (isOurWords(section) ? 100 : 0) + standingOf(section) * 10 + corpus.tree.lineage(entry.place).length;
  };
  const [entry] = subjects
    .filter(({ place, count }) => count > 0 && corpus.tree.at(place).kind !== "glossary")
    .sort((a, b) => standing(a) - standing(b));
  const passages = entry ? [entry.first, entry.first + 1].slice(0, entry.count) : [];
  return passages.filter((passage) => !traitsOf(passage).isPointer);
}
