import { isOurWords } from "../section.js";
import type { Query } from "./query.js";
import type { SearchIndex } from "./search-index.js";

/** How many of the first ranking's best are read closely. */
export const SHORTLIST = 48;
/** Keeps special cases that nobody named, and our own wording, from crowding the shortlist. */
const LESS_LIKELY = 0.8;

export interface Candidate {
  passage: number;
  score: number;
}

/** Scratch space for scoring, shared by every game: searches run one at a time. */
let totals = new Float32Array();
let gains = new Float32Array();

/**
 * The first, quick ranking: BM25F over every passage that holds a word of the query.
 * The shortlist also takes in the opening of an entry that the query names, and the rules that its best passages cite.
 */
export function retrieve(
  index: SearchIndex,
  query: Query,
  wanted: number,
): { shortlist: Candidate[]; rest: Candidate[] } {
  const { corpus, entries, citations } = index;
  const touched = scoreAll(corpus.passages.length, query);
  const allowed = holdingPhrases(index, query.phrases);
  const named = new Set([...query.names.keys()].flatMap((name) => name.entries));
  const most = Math.max(wanted, SHORTLIST);
  const best: Candidate[] = [];
  for (const passage of touched) {
    let score = totals[passage] ?? 0;
    const least = best[most - 1]?.score ?? 0;
    if (score <= least || allowed?.has(passage) === false) continue;
    const entry = entries.of(passage);
    if (entry?.special && !named.has(entry)) score *= LESS_LIKELY;
    if (isOurWords(corpus.sectionOf(passage))) score *= LESS_LIKELY;
    if (score <= least) continue;
    best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { passage, score });
    if (best.length > most) best.pop();
  }

  const ranked = best.map(({ passage }) => passage);
  const openings = query.subjects
    .slice(0, 5)
    .flatMap(({ first, count }) => [first, first + 1, first + 2].slice(0, count));
  const cited = [...openings, ...ranked.slice(0, 10)].flatMap((passage) => citations.from(passage).slice(0, 3));
  const chosen = new Set([...ranked.slice(0, SHORTLIST), ...openings, ...cited]);
  const scored = (passage: number): Candidate => ({ passage, score: totals[passage] ?? 0 });
  const shortlist = [...chosen].filter((passage) => allowed?.has(passage) ?? true).map(scored);
  const rest = ranked.filter((passage) => !chosen.has(passage)).map(scored);
  for (const passage of touched) totals[passage] = 0;
  return { shortlist, rest };
}

/** Fills `totals`, and returns the passages that scored. */
function scoreAll(passageCount: number, { ideas }: Query): number[] {
  if (totals.length < passageCount) [totals, gains] = [new Float32Array(passageCount), new Float32Array(passageCount)];
  const touched: number[] = [];
  for (const { wordings } of ideas) {
    for (const { holders, worth } of wordings) {
      const { passages, impacts } = holders;
      for (let i = 0; i < passages.length; i++) {
        const passage = passages[i] ?? 0;
        const more = worth * (impacts[i] ?? 0) - (gains[passage] ?? 0);
        if (more <= 0) continue;
        if (totals[passage] === 0) touched.push(passage);
        totals[passage] = (totals[passage] ?? 0) + more;
        gains[passage] = (gains[passage] ?? 0) + more;
      }
    }
    for (const { holders } of wordings) for (const passage of holders.passages) gains[passage] = 0;
  }
  return touched;
}

function holdingPhrases({ postings }: SearchIndex, phrases: readonly number[][]): Set<number> | undefined {
  let allowed: Set<number> | undefined;
  for (const phrase of new Map(phrases.map((tokens) => [tokens.join(), tokens])).values()) {
    if (allowed?.size === 0) break;
    allowed = new Set(postings.holders(phrase).passages.filter((passage) => allowed?.has(passage) ?? true));
  }
  return allowed;
}
