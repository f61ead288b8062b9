import type { Ruling } from "../../adjudicator/core/ruling.js";
import type { Book } from "../../rules-index/library/book.js";
import type { Hit } from "../../rules-index/search/types.js";
import type { Section } from "../../rules-index/section.js";

const MOST_HITS = 5;
const SEARCH_DEPTH = 10;
/** Flattens the difference between ranks, so that a passage on both lists beats the first of either. */
const RANK_DAMPING = 2;

function unmarked(book: Book, section: Section): Hit {
  const trail = book.ancestors(section).flatMap(({ title }) => title ?? []);
  return { section, passage: section.text, trail, marks: [], score: 0 };
}

/** What to read when there is no verdict: the rules that the family rests on, merged by rank with a search for the question. */
export async function nearestPassages(book: Book, ruling: Ruling, question: string | undefined): Promise<Hit[]> {
  const searched = question
    ? (await book.finder()).search(question, SEARCH_DEPTH, { lenient: ruling.near.length > 0 }).hits
    : [];
  const resting = ruling.near.flatMap((address) => book.cited(address) ?? []).map((section) => unmarked(book, section));
  const merged = new Map<number, Hit>();
  for (const hits of [resting, searched]) {
    for (const [rank, hit] of hits.entries()) {
      const score = (merged.get(hit.section.id)?.score ?? 0) + 1 / (rank + RANK_DAMPING);
      merged.set(hit.section.id, { ...hit, score });
    }
  }
  return [...merged.values()].sort((a, b) => b.score - a.score).slice(0, MOST_HITS);
}
