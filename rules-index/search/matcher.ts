import { standsAt } from "./corpus.js";
import type { Idea } from "./ideas.js";

export interface Match {
  /** The idea's place in the query's list. */
  idea: number;
  /** The token at which its wording starts, and how many it takes. */
  at: number;
  length: number;
  worth: number;
}

/** Finds a query's ideas in rows of tokens, and tells how much of the query a set of matches covers. */
export class Matcher {
  readonly #byFirstToken = new Map<number, { idea: number; tokens: number[]; worth: number }[]>();
  readonly #best: Float64Array;
  readonly totalWorth: number;

  constructor(ideas: readonly Idea[]) {
    this.#best = new Float64Array(ideas.length);
    this.totalWorth = ideas.reduce((sum, { worth }) => sum + worth, 0);
    for (const [idea, { wordings }] of ideas.entries()) {
      for (const { tokens, worth } of wordings) {
        const [first = 0] = tokens;
        this.#byFirstToken.set(first, [...(this.#byFirstToken.get(first) ?? []), { idea, tokens, worth }]);
      }
    }
  }

  isAsked(token: number): boolean {
    return this.#byFirstToken.has(token);
  }

  /** In the order of the text. */
  find(tokens: ArrayLike<number>): Match[] {
    const matches: Match[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const wordings = this.#byFirstToken.get(tokens[at] ?? 0);
      if (!wordings) continue;
      for (const { idea, tokens: wanted, worth } of wordings) {
        if (standsAt(tokens, wanted, at)) matches.push({ idea, at, length: wanted.length, worth });
      }
    }
    return matches;
  }

  /** The share of the query's worth in the matches from token `from` up to `to`, together with all of `besides`. */
  coverage(matches: readonly Match[], from: number, to: number, besides: readonly Match[] = []): number {
    this.#best.fill(0);
    let covered = 0;
    for (const match of matches) if (match.at >= from && match.at < to) covered += this.#gain(match);
    for (const match of besides) covered += this.#gain(match);
    return covered / this.totalWorth;
  }

  #gain({ idea, worth }: Match): number {
    const gain = Math.max(0, worth - (this.#best[idea] ?? 0));
    if (gain > 0) this.#best[idea] = worth;
    return gain;
  }
}
