/**
 * The signals that are read from a passage, and what each adds to its merit as an answer to one query.
 * A signal runs from 0 to about 1. The weights are fitted to labelled queries by bench/search/fit-weights.ts.
 */
export const WEIGHTS = {
  /** Its BM25F score as a share of the best. */
  score: 3.32,
  /** The share of the query's worth that it and its headings hold; that worth itself; and the share of its ideas. */
  coverage: 0.53,
  worthHeld: 2.62,
  ideasHeld: 2.3,
  /** The share in its first sentence, and in its first words. */
  firstSentence: 2.14,
  lead: 2.1,
  /** Whether it holds what the question starts with, which is usually its subject. */
  firstIdea: 0.67,
  /** Pairs of words in a row, small words included: "at the", "move through". */
  pairs: 1.19,
  /** The share of the query's names that it holds whole. */
  namesHeld: 1.15,
  /** The share of its entry's title that was asked for. */
  titleAsked: 1.11,
  /** The query names its entry and says little else; early passages gain most. */
  named: 1.41,
  /** It is a special case that the query does not name; and the query does name its group. */
  special: -3.99,
  groupNamed: 2.39,
  /** It has proper names that were not asked about. */
  otherNames: -0.86,
  /** Its place in its entry. */
  opening: -0.45,
  early: 1.12,
  /** Other good matches lie in its entry, or cite it. */
  company: 0.83,
  cited: 2.5,
  glossary: -2.55,
  pointer: -0.45,
  /** It reads like an answer to that kind of question. */
  permission: 1.47,
  yesOrNo: 0.68,
  amount: 1.33,
  who: 1.08,
};

export type Signal = keyof typeof WEIGHTS;

/** Each signal's place in a list of them all, which is several times quicker to fill and to weigh than an object. */
export const SIGNAL = Object.fromEntries(Object.keys(WEIGHTS).map((name, i) => [name, i])) as Record<Signal, number>;
