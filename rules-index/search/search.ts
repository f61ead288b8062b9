import { hitsOf } from "./hits.js";
import { Matcher } from "./matcher.js";
import { readQuery } from "./query.js";
import { rank } from "./rank.js";
import { relevanceOf } from "./relevance.js";
import { retrieve } from "./retrieve.js";
import type { SearchIndex } from "./search-index.js";
import type { SearchResult } from "./types.js";

const MOST_HITS = 200;
/** What makes a match worth offering to someone who searched another game. */
const CLEAR = { relevance: 3, coverage: 0.6 };

export function search(index: SearchIndex, typed: string, limit: number, lenient: boolean): SearchResult {
  const nothing = { hits: [], repairs: [], clear: false };
  const query = readQuery(index, typed, lenient);
  const { shortlist, rest } = retrieve(index, query, Math.min(limit, MOST_HITS) * 2);
  if (query.ideas.length === 0 || shortlist.length === 0) return nothing;

  const matcher = new Matcher(query.ideas);
  const ranked = rank(index, query, matcher, shortlist);
  const coverage = Math.max(...ranked.map((one) => one.coverage));
  const relevance = relevanceOf(index.lexicon.isEnglish, query, coverage);
  if (relevance < 0 && !lenient && query.phrases.length === 0) return nothing;

  const least = ranked.at(-1)?.merit ?? 0;
  for (const passage of rest) ranked.push({ passage, merit: least, coverage: 0 });
  return {
    hits: hitsOf(index, matcher, ranked, Math.min(limit, MOST_HITS)),
    repairs: query.repairs,
    clear: relevance >= CLEAR.relevance && coverage >= CLEAR.coverage,
  };
}
