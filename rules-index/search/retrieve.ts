import { isOurWords } from "../section.js";
import type { Idea } from "./ideas.js";
import type { Query } from "./query.js";
import type { SearchIndex } from "./search-index.js";

/** How many of the first ranking's best are read closely. In a short book the right passage has fewer rivals. */
const SHORTLIST = { share: 0.05, least: 16, most: 40 };
/** Keeps special cases that nobody named, and our own wording, from crowding the shortlist. */
const LESS_LIKELY = 0.8;

export interface Candidate {
  passage: number;
  score: number;
}

/** Scratch space for scoring, shared by every game: searches run one at a time. */
const scratch = { totals: new Float32Array(), gains: new Float32Array() };

/**
 * The first, quick ranking: BM25F over every passage that holds a word of the query.
 * The shortlist also takes in the opening of an entry that the query names, and the rules that its best passages cite.
 */
export function retrieve(index: SearchIndex, query: Query, wanted: number): { shortlist: Candidate[]; rest: number[] } {
  const { corpus, citations } = index;
  const totals = scoreAll(corpus.passages.length, query.ideas);
  const allowed = holdingPhrases(index, query.phrases);
  if (allowed) for (let passage = 0; passage < totals.length; passage++) if (!allowed.has(passage)) totals[passage] = 0;
  const length = Math.min(
    Math.max(Math.round(corpus.passages.length * SHORTLIST.share), SHORTLIST.least),
    SHORTLIST.most,
  );
  const ranked = bestOf(index, query, totals, Math.max(wanted, length));
  const chosen = ranked.slice(0, length);
  const choose = (passage: number): void => {
    if (!chosen.includes(passage) && allowed?.has(passage) !== false) chosen.push(passage);
  };
  const citing = ranked.slice(0, 10);
  for (const { first, count } of query.subjects.slice(0, 5))
    citing.push(...[first, first + 1, first + 2].slice(0, count));
  for (const passage of citing) {
    choose(passage);
    citations.from(passage).forEach((cited, nth) => void (nth < 3 && choose(cited)));
  }
  return {
    shortlist: chosen.map((passage) => ({ passage, score: totals[passage] ?? 0 })),
    rest: ranked.slice(length).filter((passage) => !chosen.includes(passage)),
  };
}

/** Every passage's score, until the next call. */
function scoreAll(passageCount: number, ideas: readonly Idea[]): Float32Array {
  if (scratch.totals.length < passageCount) {
    scratch.totals = new Float32Array(passageCount);
    scratch.gains = new Float32Array(passageCount);
  }
  const totals = scratch.totals.subarray(0, passageCount).fill(0);
  const { gains } = scratch;
  for (const { wordings } of ideas) {
    // What each passage has from this idea so far: only its best wording counts.
    gains.fill(0, 0, passageCount);
    for (const { holders, worth } of wordings) {
      const { passages, impacts } = holders;
      for (let i = 0; i < passages.length; i++) {
        const passage = passages[i] ?? 0;
        const gain = worth * (impacts[i] ?? 0);
        const more = gain - (gains[passage] ?? 0);
        if (more <= 0) continue;
        totals[passage] = (totals[passage] ?? 0) + more;
        gains[passage] = gain;
      }
    }
  }
  return totals;
}

function bestOf({ entries, corpus }: SearchIndex, query: Query, totals: Float32Array, most: number): number[] {
  const best: number[] = [];
  const scores: number[] = [];
  let least = 0;
  for (let passage = 0; passage < totals.length; passage++) {
    let score = totals[passage] ?? 0;
    if (score <= least) continue;
    const entry = entries.of(passage);
    if (entry?.special && !query.named.has(entry)) score *= LESS_LIKELY;
    if (score > least && isOurWords(corpus.sectionOf(passage))) score *= LESS_LIKELY;
    if (score <= least) continue;
    let at = Math.min(best.length, most - 1);
    for (; at > 0 && (scores[at - 1] ?? 0) < score; at--) {
      scores[at] = scores[at - 1] ?? 0;
      best[at] = best[at - 1] ?? 0;
    }
    scores[at] = score;
    best[at] = passage;
    if (best.length === most) least = scores[most - 1] ?? 0;
  }
  return best;
}

function holdingPhrases({ postings }: SearchIndex, phrases: readonly number[][]): Set<number> | undefined {
  let allowed: Set<number> | undefined;
  for (const phrase of new Map(phrases.map((tokens) => [tokens.join(), tokens])).values()) {
    if (allowed?.size === 0) break;
    allowed = new Set(postings.holders(phrase).passages.filter((passage) => allowed?.has(passage) ?? true));
  }
  return allowed;
}
