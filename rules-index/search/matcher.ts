import type { Idea } from "./ideas.js";
import { type Rows, standsAt } from "./rows.js";

/** Wordings are shelved by the low bits of their first token. */
const SHELVES = 255;

/** One wording of one idea. */
export interface Sought {
  /** The idea's place in the query's list. */
  idea: number;
  tokens: readonly number[];
  worth: number;
  /** The next on its shelf. */
  next: Sought | undefined;
}

/** Finds a query's ideas in rows of tokens. */
export class Matcher {
  readonly #shelves: (Sought | undefined)[] = new Array(SHELVES + 1).fill(undefined);
  /** The matches of the last `find`, and where each starts among the rows' values. Both are written over by the next. */
  readonly found: Sought[] = [];
  readonly foundAt: number[] = [];
  readonly totalWorth: number = 0;

  constructor(ideas: readonly Idea[]) {
    for (const [idea, { wordings, worth: best }] of ideas.entries()) {
      this.totalWorth += best;
      for (const { holders, worth } of wordings) {
        const shelf = (holders.tokens[0] ?? 0) & SHELVES;
        this.#shelves[shelf] = { idea, tokens: holders.tokens, worth, next: this.#shelves[shelf] };
      }
    }
  }

  isAsked(token: number): boolean {
    for (let sought = this.#shelves[token & SHELVES]; sought; sought = sought.next) {
      if (sought.tokens[0] === token) return true;
    }
    return false;
  }

  /** Finds the matches in one row, in the order of its text, and returns how many there are. */
  find(rows: Rows, row: number): number {
    const { values } = rows;
    const shelves = this.#shelves;
    let count = 0;
    for (let at = rows.start(row), end = rows.end(row); at < end; at++) {
      for (let sought = shelves[(values[at] ?? 0) & SHELVES]; sought !== undefined; sought = sought.next) {
        if (at + sought.tokens.length > end || !standsAt(values, sought.tokens, at)) continue;
        this.found[count] = sought;
        this.foundAt[count++] = at;
      }
    }
    return count;
  }
}
