/**
 * The signals that are read from a passage, and what each adds to its merit as an answer to one query.
 * A signal runs from 0 to about 1. The weights are fitted to labelled queries by bench/search/fit-weights.ts.
 */
export const WEIGHTS = {
  /** Its BM25F score as a share of the best. */
  score: 3.33,
  /** The share of the query's worth that it and its headings hold; that worth itself; and the share of its ideas. */
  coverage: 0.56,
  worthHeld: 2.68,
  ideasHeld: 2.26,
  /** The share in its first sentence, and in its first words. */
  firstSentence: 2.02,
  lead: 2.12,
  /** Whether it holds what the question starts with, which is usually its subject. */
  firstIdea: 0.68,
  /** Pairs of words in a row, small words included: "at the", "move through". */
  pairs: 1.18,
  /** The share of the query's names that it holds whole. */
  namesHeld: 1.13,
  /** The share of its entry's title that was asked for. */
  titleAsked: 1.14,
  /** The query names its entry and says little else; early passages gain most. */
  named: 1.4,
  /** It is a special case that the query does not name; and the query does name its group. */
  special: -3.97,
  groupNamed: 2.4,
  /** It has proper names that were not asked about. */
  otherNames: -0.88,
  /** Its place in its entry. */
  opening: -0.48,
  early: 1.18,
  /** Other good matches lie in its entry, or cite it. */
  company: 0.84,
  cited: 2.46,
  glossary: -2.56,
  pointer: -0.44,
  /** It reads like an answer to that kind of question. */
  permission: 1.48,
  yesOrNo: 0.68,
  amount: 1.26,
  who: 1.09,
};

export type Signal = keyof typeof WEIGHTS;

/** Each signal's place in a list of them all, which is several times quicker to fill and to weigh than an object. */
export const SIGNAL = Object.fromEntries(Object.keys(WEIGHTS).map((name, i) => [name, i])) as Record<Signal, number>;
