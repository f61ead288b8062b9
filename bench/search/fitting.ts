import { pullingTerms } from "../../rules-index/search/associations.js";
import { Matcher } from "../../rules-index/search/matcher.js";
import { openingOf } from "../../rules-index/search/opening.js";
import { Pace } from "../../rules-index/search/pace.js";
import { readQuery } from "../../rules-index/search/query.js";
import { retrieve } from "../../rules-index/search/retrieve.js";
import { buildSearchIndex } from "../../rules-index/search/search-index.js";
import { SignalReader } from "../../rules-index/search/signals.js";
import { Tree } from "../../rules-index/search/tree.js";
import { loadWorkload } from "./workload.js";

const FOLDS = 4;
/** Keeps a query that nothing can help from bending the fit. */
const FLOOR = 0.003;

/** One labelled query's shortlist, as the close ranking sees it. */
export interface Example {
  pulling: ReturnType<typeof pullingTerms>;
  passages: { signals: Float64Array; terms: string[]; right: boolean }[];
}

/** Leaves out the held-out queries, and the bare names, whose first hits are not ranked. */
export async function examplesOf(corpusPath: string, queriesFile: string): Promise<Example[]> {
  const { sections, queries, vocabularyFiles, isRight } = await loadWorkload(corpusPath, queriesFile);
  const index = await buildSearchIndex(new Tree(sections), vocabularyFiles, new Pace());
  const { corpus } = index;
  return queries.flatMap((labelled) => {
    const query = readQuery(index, labelled.query, false);
    if (labelled.heldOut || labelled.kind === "none" || openingOf(index, query).length > 0) return [];
    const { shortlist } = retrieve(index, query, 1);
    const reader = new SignalReader(index, query, new Matcher(query.ideas), shortlist);
    const passages = shortlist.map((candidate) => ({
      signals: reader.read(candidate).slice(),
      terms: index.traitsOf(candidate.passage).words.map((token) => corpus.terms[token] ?? ""),
      right: isRight(labelled, corpus.sectionOf(candidate.passage), corpus.textOf(corpus.passage(candidate.passage))),
    }));
    return { pulling: pullingTerms(corpus, query), passages };
  });
}

export function weighed(signals: Float64Array, weights: readonly number[]): number {
  let merit = 0;
  for (let i = 0; i < signals.length; i++) merit += (signals[i] ?? 0) * (weights[i] ?? 0);
  return merit;
}

/** Which way each passage's merit should move to make a right one likelier, under a softmax over the shortlist. */
export function slopesOf({ passages }: Example, merits: readonly number[]): number[] {
  const odds = merits.map(Math.exp);
  const all = odds.reduce((sum, one) => sum + one, 0);
  const right = odds.reduce((sum, one, i) => sum + (passages[i]?.right ? one : 0), 0);
  return odds.map((one, i) => (one * (Number(passages[i]?.right) - right / all)) / (right + FLOOR * all));
}

/** How a fit does on the examples that it was not given. `learn` returns the way to find an example's merits. */
export function crossValidated<One extends Example>(
  examples: readonly One[],
  learn: (examples: One[]) => (example: One) => number[],
): string {
  const ranks = Array.from({ length: FOLDS }, (_, fold) => {
    const meritsOf = learn(examples.filter((_, i) => i % FOLDS !== fold));
    return examples
      .filter((_, i) => i % FOLDS === fold)
      .map((example) => {
        const merits = meritsOf(example);
        const best = Math.max(...merits.filter((_, i) => example.passages[i]?.right));
        return best === -Infinity ? Infinity : 1 + merits.filter((merit) => merit > best).length;
      });
  }).flat();
  const within = (most: number): string =>
    ((100 * ranks.filter((rank) => rank <= most).length) / ranks.length).toFixed(1);
  return `first ${within(1)}%, top five ${within(5)}% of ${ranks.length}`;
}
