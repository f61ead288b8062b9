import { BREAK, type Corpus } from "./corpus.js";
import type { Pace } from "./pace.js";
import { Rows } from "./rows.js";
import { NONE } from "./tree.js";

const FULL_IMPACT = 255;
/** BM25's k1 and b. */
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.5;
/** What a word counts for, beside 1 in the text. Each heading further out counts for a share of the one within. */
const FIELD = { definedTerm: 0.5, heading: 1.5, outerHeading: 0.6 };
const MOST_HEADINGS = 8;

/** The passages that hold a term or a phrase, in order, and how much it counts in each (BM25F, 0 to 255). */
export interface Holders {
  tokens: readonly number[];
  passages: Uint32Array;
  impacts: Uint8Array;
  rarity: number;
}

/** The inverted index over a corpus. A passage holds its own words and those of the headings above it. */
export class Postings {
  #starts = new Uint32Array();
  #passages = new Uint32Array();
  #impacts = new Uint8Array();
  readonly #averageLength: number;
  readonly #phrases = new Map<string, Holders>();

  private constructor(private readonly corpus: Corpus) {
    this.#averageLength = corpus.bodies.size / Math.max(1, corpus.passages.length) || 1;
  }

  static async build(corpus: Corpus, pace: Pace): Promise<Postings> {
    const postings = new Postings(corpus);
    const starts = new Uint32Array(corpus.tokenCount + 1);
    const frequencies = new Float32Array(corpus.tokenCount);
    const entries = new Rows();
    const held: number[] = [];
    const countField = (rows: Rows, row: number, weight: number): void => {
      for (let at = rows.start(row), end = rows.end(row); at < end; at++) {
        const token = rows.values[at] ?? BREAK;
        if (token === BREAK) continue;
        if (frequencies[token] === 0) held.push(token);
        frequencies[token] = (frequencies[token] ?? 0) + weight;
      }
    };
    await pace.each(corpus.passages, (_, index) => {
      postings.#eachField(index, countField);
      for (let token = held.pop(); token !== undefined; token = held.pop()) {
        entries.push(token * 256 + impactOf(frequencies[token] ?? 0));
        starts[token + 1] = (starts[token + 1] ?? 0) + 1;
        frequencies[token] = 0;
      }
      entries.endRow();
    });
    for (let i = 1; i < starts.length; i++) starts[i] = (starts[i] ?? 0) + (starts[i - 1] ?? 0);
    const next = starts.slice();
    const [passages, impacts] = [new Uint32Array(entries.size), new Uint8Array(entries.size)];
    await pace.each(corpus.passages, (_, index) => {
      for (let i = entries.start(index), end = entries.end(index); i < end; i++) {
        const entry = entries.values[i] ?? 0;
        const at = next[entry >>> 8] ?? 0;
        next[entry >>> 8] = at + 1;
        passages[at] = index;
        impacts[at] = entry & FULL_IMPACT;
      }
    });
    [postings.#starts, postings.#passages, postings.#impacts] = [starts, passages, impacts];
    return postings;
  }

  get bytes(): number {
    return this.#starts.byteLength + this.#passages.byteLength + this.#impacts.byteLength;
  }

  count(term: number): number {
    return term < 0 ? 0 : (this.#starts[term + 1] ?? 0) - (this.#starts[term] ?? 0);
  }

  rarity(term: number): number {
    return this.rarityOf(this.count(term));
  }

  rarityOf(count: number): number {
    return Math.log(1 + (this.corpus.passages.length - count + 0.5) / (count + 0.5));
  }

  /** For the words of the books and the phrases of vocabularies, which are few enough to remember. */
  remembered(tokens: readonly number[]): Holders {
    const key = tokens.join();
    const holders = this.#phrases.get(key) ?? this.holders(tokens);
    this.#phrases.set(key, holders);
    return holders;
  }

  holders(tokens: readonly number[]): Holders {
    const [start, end] = this.#rangeOfRarest(tokens);
    if (tokens.length === 1) {
      const passages = this.#passages.subarray(start, end);
      return { tokens, passages, impacts: this.#impacts.subarray(start, end), rarity: this.rarityOf(end - start) };
    }
    const holding: number[] = [];
    const impacts: number[] = [];
    for (let at = start; at < end; at++) {
      const passage = this.#passages[at] ?? 0;
      const frequency = this.#frequency(passage, tokens);
      if (frequency === 0) continue;
      holding.push(passage);
      impacts.push(impactOf(frequency));
    }
    const rarity = this.rarityOf(holding.length);
    return { tokens, passages: new Uint32Array(holding), impacts: new Uint8Array(impacts), rarity };
  }

  isHeld(tokens: readonly number[]): boolean {
    const [start, end] = this.#rangeOfRarest(tokens);
    for (let at = start; at < end; at++) if (this.#frequency(this.#passages[at] ?? 0, tokens) > 0) return true;
    return false;
  }

  #rangeOfRarest(tokens: readonly number[]): [start: number, end: number] {
    let rarest = tokens[0] ?? BREAK;
    for (const token of tokens) if (this.count(token) < this.count(rarest)) rarest = token;
    const start = this.#starts[Math.max(rarest, BREAK)] ?? 0;
    return [start, start + this.count(rarest)];
  }

  #frequency(passage: number, tokens: readonly number[]): number {
    let frequency = 0;
    this.#eachField(passage, (rows, row, weight) => {
      frequency += weight * rows.count(row, tokens);
    });
    return frequency;
  }

  #eachField(passage: number, visit: (rows: Rows, row: number, weight: number) => void): void {
    const { bodies, titles, definedTerms, tree } = this.corpus;
    const { place } = this.corpus.passage(passage);
    visit(
      bodies,
      passage,
      1 / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * bodies.lengthOf(passage)) / this.#averageLength),
    );
    visit(definedTerms, place, FIELD.definedTerm);
    let weight = FIELD.heading;
    let heading = tree.heading(place);
    for (let seen = 0; heading !== NONE && seen < MOST_HEADINGS; seen++) {
      visit(titles, heading, weight);
      weight *= FIELD.outerHeading;
      heading = tree.headingAbove(heading);
    }
  }
}

function impactOf(frequency: number): number {
  return Math.ceil((FULL_IMPACT * frequency) / (frequency + SATURATION));
}
