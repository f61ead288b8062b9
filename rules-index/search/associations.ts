import { readFileSync } from "node:fs";
import { Failure, messageOf } from "../../base/failure.js";
import { type Corpus, UNKNOWN } from "./corpus.js";
import type { Query } from "./query.js";

/** Weights are written as whole numbers of this much merit. */
export const WEIGHT_UNIT = 0.01;
/** Each word of a query with more than this many pulls less, and of a shorter one more. */
const USUAL_LENGTH = 12;
const LINE = /^(\S+): (\S+ -?\d+(?:, \S+ -?\d+)*)$/;

/** For each term of a question, the terms of passages that it draws or repels, as written: "retreat 14, move -3". */
export type AssociationList = ReadonlyMap<string, string>;

interface Pulls {
  tokens: number[];
  weights: number[];
}

export function readAssociations(path: string): AssociationList {
  const list = new Map<string, string>();
  try {
    for (const [i, line] of readFileSync(path, "utf8").split(/\r?\n/).entries()) {
      if (line === "" || line.startsWith("#")) continue;
      const [, asked, answers] = LINE.exec(line) ?? [];
      if (!asked || !answers) throw new Error(`line ${i + 1} should read like "flee: retreat 14, move -3"`);
      list.set(asked, answers);
    }
  } catch (error) {
    throw new Failure("bad-data", `${path} cannot be read: ${messageOf(error)}`, { cause: error });
  }
  return list;
}

/** The terms by which a query pulls, small words and synonyms included, and how much each counts. */
export function pullingTerms({ terms }: Corpus, { words, ideas }: Query): { terms: Set<string>; share: number } {
  const pulling = new Set<string>();
  for (const { term } of words) pulling.add(term);
  for (const { wordings } of ideas) {
    for (const { holders } of wordings) for (const token of holders.tokens) pulling.add(terms[token] ?? "");
  }
  return { terms: pulling, share: Math.sqrt(USUAL_LENGTH / pulling.size) };
}

/**
 * Which words of a passage tend to answer which words of a question, in one game: "pay" draws "resource", and "who"
 * draws "tie". It reaches what synonyms cannot. bench/search/fit-associations.ts learns it from labelled queries.
 */
export class Associations {
  readonly #lists: AssociationList[];
  readonly #pulls = new Map<string, Pulls>();
  readonly #byToken: Float32Array;

  constructor(
    private readonly corpus: Corpus,
    vocabularies: readonly { associations: AssociationList }[],
  ) {
    this.#lists = vocabularies.map(({ associations }) => associations).filter(({ size }) => size > 0);
    this.#byToken = new Float32Array(this.#lists.length > 0 ? corpus.tokenCount : 0);
  }

  /** The merit that a passage gains for holding each token, until the next call. Empty for a game without a list. */
  drawnBy(query: Query): Float32Array {
    const byToken = this.#byToken.fill(0);
    if (byToken.length === 0) return byToken;
    const { terms, share } = pullingTerms(this.corpus, query);
    for (const term of terms) {
      const { tokens, weights } = this.#pulls.get(term) ?? this.#read(term);
      for (let i = 0; i < tokens.length; i++) {
        const token = tokens[i] ?? 0;
        byToken[token] = (byToken[token] ?? 0) + (weights[i] ?? 0) * WEIGHT_UNIT * share;
      }
    }
    return byToken;
  }

  #read(asked: string): Pulls {
    const pulls: Pulls = { tokens: [], weights: [] };
    for (const pair of this.#lists.flatMap((list) => list.get(asked)?.split(", ") ?? [])) {
      const [term = "", weight] = pair.split(" ");
      const token = this.corpus.numberOf(term);
      if (token === UNKNOWN) continue;
      pulls.tokens.push(token);
      pulls.weights.push(Number.parseInt(weight ?? "", 10));
    }
    if (pulls.tokens.length > 0) this.#pulls.set(asked, pulls);
    return pulls;
  }
}
