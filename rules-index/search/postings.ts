import { BREAK, type Corpus, countPhrase } from "./corpus.js";
import type { Pace } from "./pace.js";
import { Rows } from "./rows.js";

const FULL_IMPACT = 255;
/** BM25's k1 and b. */
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.5;
/** What a word counts for, beside 1 in the text. Each heading further out counts for a share of the one within. */
const FIELD = { definedTerm: 0.5, heading: 1.5, outerHeading: 0.6 };

/** The passages that hold a term or a phrase, in order, and how much it counts in each (BM25F, 0 to 255). */
export interface Holders {
  passages: Uint32Array;
  impacts: Uint8Array;
  rarity: number;
}

/** The inverted index over a corpus. A passage holds its own words and those of the headings above it. */
export class Postings {
  #starts = new Uint32Array();
  #passages = new Uint32Array();
  #impacts = new Uint8Array();
  #rarities = new Float64Array();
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
    await pace.each(corpus.passages, (_, index) => {
      const held: number[] = [];
      postings.#eachField(index, (tokens, weight) => {
        for (const token of tokens) {
          if (token === BREAK) continue;
          if (frequencies[token] === 0) held.push(token);
          frequencies[token] = (frequencies[token] ?? 0) + weight;
        }
      });
      for (const token of held) {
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
      for (const entry of entries.row(index)) {
        const at = next[entry >>> 8] ?? 0;
        next[entry >>> 8] = at + 1;
        passages[at] = index;
        impacts[at] = entry & FULL_IMPACT;
      }
    });
    [postings.#starts, postings.#passages, postings.#impacts] = [starts, passages, impacts];
    postings.#rarities = Float64Array.from(starts, (_, term) => postings.rarityOf(Math.max(0, postings.count(term))));
    return postings;
  }

  get bytes(): number {
    return this.#starts.byteLength + this.#passages.byteLength + this.#impacts.byteLength;
  }

  count(term: number): number {
    return term < 0 ? 0 : (this.#starts[term + 1] ?? 0) - (this.#starts[term] ?? 0);
  }

  rarity(term: number): number {
    return this.#rarities[term] ?? this.rarityOf(0);
  }

  rarityOf(count: number): number {
    return Math.log(1 + (this.corpus.passages.length - count + 0.5) / (count + 0.5));
  }

  /** For phrases that come from a vocabulary or a title, and so are few enough to remember. */
  remembered(phrase: readonly number[]): Holders {
    if (phrase.length === 1) return this.holders(phrase);
    const key = phrase.join();
    const holders = this.#phrases.get(key) ?? this.holders(phrase);
    this.#phrases.set(key, holders);
    return holders;
  }

  holders(phrase: readonly number[]): Holders {
    const rarest = phrase.reduce((a, b) => (this.count(b) < this.count(a) ? b : a));
    const start = this.#starts[rarest] ?? 0;
    const end = start + this.count(rarest);
    const passages = this.#passages.subarray(start, end);
    if (phrase.length === 1) {
      return { passages, impacts: this.#impacts.subarray(start, end), rarity: this.rarityOf(passages.length) };
    }
    const impacts: number[] = [];
    const holding = passages.filter((index) => {
      let frequency = 0;
      this.#eachField(index, (tokens, weight) => {
        frequency += weight * countPhrase(tokens, phrase);
      });
      return frequency > 0 && impacts.push(impactOf(frequency));
    });
    return { passages: holding, impacts: Uint8Array.from(impacts), rarity: this.rarityOf(holding.length) };
  }

  #eachField(index: number, visit: (tokens: Uint32Array, weight: number) => void): void {
    const { bodies, titles, definedTerms, tree } = this.corpus;
    const { place } = this.corpus.passage(index);
    const body = bodies.row(index);
    visit(body, 1 / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * body.length) / this.#averageLength));
    visit(definedTerms.row(place), FIELD.definedTerm);
    let weight = FIELD.heading;
    for (const above of tree.lineage(place).slice(0, 8)) {
      const title = titles.row(above);
      if (title.length === 0) continue;
      visit(title, weight);
      weight *= FIELD.outerHeading;
    }
  }
}

function impactOf(frequency: number): number {
  return Math.ceil((FULL_IMPACT * frequency) / (frequency + SATURATION));
}
