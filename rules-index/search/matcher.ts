import { addToGroup } from "../../base/grouped.js";
import { standsAt } from "./corpus.js";
import type { Idea } from "./ideas.js";

const SIEVE = 511;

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
  /** Rules out most tokens without a look in the map. */
  readonly #sieve = new Uint8Array(SIEVE + 1);
  readonly #best: number[];
  readonly totalWorth: number;

  constructor(ideas: readonly Idea[]) {
    this.#best = ideas.map(() => 0);
    this.totalWorth = ideas.reduce((sum, { worth }) => sum + worth, 0);
    for (const [idea, { wordings }] of ideas.entries()) {
      for (const { tokens, worth } of wordings) {
        const first = tokens[0] ?? 0;
        this.#sieve[first & SIEVE] = 1;
        addToGroup(this.#byFirstToken, first, { idea, tokens, worth });
      }
    }
  }

  isAsked(token: number): boolean {
    return this.#sieve[token & SIEVE] === 1 && this.#byFirstToken.has(token);
  }

  /** In the order of the text. */
  find(tokens: Uint32Array): Match[] {
    const matches: Match[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] ?? 0;
      const wordings = this.#sieve[token & SIEVE] === 1 && this.#byFirstToken.get(token);
      if (!wordings) continue;
      for (const { idea, tokens: wanted, worth } of wordings) {
        if (standsAt(tokens, wanted, at)) matches.push({ idea, at, length: wanted.length, worth });
      }
    }
    return matches;
  }

  /** The share of the query's worth in the matches from token `from` up to `to`, together with all of `besides`. */
  coverage(matches: readonly Match[], from: number, to: number, besides: readonly Match[] = []): number {
    for (let i = 0; i < this.#best.length; i++) this.#best[i] = 0;
    let covered = 0;
    for (const match of matches) {
      if (match.at >= to) break;
      if (match.at >= from) covered += this.#gain(match);
    }
    for (const match of besides) covered += this.#gain(match);
    return covered / this.totalWorth;
  }

  #gain({ idea, worth }: Match): number {
    const gain = Math.max(0, worth - (this.#best[idea] ?? 0));
    if (gain > 0) this.#best[idea] = worth;
    return gain;
  }
}
