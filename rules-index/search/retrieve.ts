import { isOurWords } from "../section.js";
import type { Wording } from "./ideas.js";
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
let totals = new Float32Array();
let gains = new Float32Array();
let scoring = new Uint32Array();

/**
 * The first, quick ranking: BM25F over every passage that holds a word of the query.
 * The shortlist also takes in the opening of an entry that the query names, and the rules that its best passages cite.
 */
export function retrieve(
  index: SearchIndex,
  query: Query,
  wanted: number,
): { shortlist: Candidate[]; rest: Candidate[] } {
  const { corpus, citations } = index;
  const touched = scoreAll(corpus.passages.length, query);
  const allowed = holdingPhrases(index, query.phrases);
  const length = Math.min(
    Math.max(Math.round(corpus.passages.length * SHORTLIST.share), SHORTLIST.least),
    SHORTLIST.most,
  );
  const eligible = allowed ? touched.filter((passage) => allowed.has(passage)) : touched;
  const ranked = bestOf(index, query, eligible, Math.max(wanted, length));
  const chosen = new Set(ranked.slice(0, length));
  const citing = ranked.slice(0, 10);
  for (const { first, count } of query.subjects.slice(0, 5))
    citing.push(...[first, first + 1, first + 2].slice(0, count));
  for (const passage of citing) {
    chosen.add(passage);
    for (const cited of citations.from(passage).slice(0, 3)) chosen.add(cited);
  }
  const scored = (passage: number): Candidate => ({ passage, score: totals[passage] ?? 0 });
  const shortlist = [...chosen].filter((passage) => allowed?.has(passage) ?? true).map(scored);
  const rest = ranked.filter((passage) => !chosen.has(passage)).map(scored);
  for (let i = 0; i < touched.length; i++) totals[touched[i] ?? 0] = 0;
  return { shortlist, rest };
}

/** Fills `totals`, and returns the passages that scored. */
function scoreAll(passageCount: number, { ideas }: Query): Uint32Array {
  if (totals.length < passageCount) {
    totals = new Float32Array(passageCount);
    gains = new Float32Array(passageCount);
    scoring = new Uint32Array(passageCount);
  }
  let count = 0;
  for (const { wordings } of ideas) {
    for (const wording of wordings) count = addWording(wording, count);
    for (const { passages } of wordings.map(({ holders }) => holders)) {
      for (let i = 0; i < passages.length; i++) gains[passages[i] ?? 0] = 0;
    }
  }
  return scoring.subarray(0, count);
}

/** Raises each holder's gain from one idea to what this wording gives. Returns how many passages have now scored. */
function addWording({ holders: { passages, impacts }, worth }: Wording, scored: number): number {
  let count = scored;
  for (let i = 0; i < passages.length; i++) {
    const passage = passages[i] ?? 0;
    const more = worth * (impacts[i] ?? 0) - (gains[passage] ?? 0);
    if (more <= 0) continue;
    if (totals[passage] === 0) scoring[count++] = passage;
    totals[passage] = (totals[passage] ?? 0) + more;
    gains[passage] = (gains[passage] ?? 0) + more;
  }
  return count;
}

function bestOf({ entries, corpus }: SearchIndex, query: Query, passages: Uint32Array, most: number): number[] {
  const best: number[] = [];
  const scores: number[] = [];
  let least = 0;
  for (let i = 0; i < passages.length; i++) {
    const passage = passages[i] ?? 0;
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
