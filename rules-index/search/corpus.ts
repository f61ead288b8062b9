import { termOf } from "../../base/english.js";
import { eachWord, formOf, termsOf } from "../../base/words.js";
import type { Section } from "../section.js";
import type { Pace } from "./pace.js";
import { passageSpans, type Span } from "./passages.js";
import type { Tree } from "./tree.js";

/** The token between two sentences. Every other token is a term's number. */
export const BREAK = 0;
/** The number of a term that the books lack. */
export const UNKNOWN = -1;

const SHORT_QUOTE = /["“]([\w’']+(?: [\w’']+)?)[,.]?["”]/g;

/** A rule about wording quotes it (the word "then"). Such words are also indexed under a term of their own. */
export function quotedTerm(terms: readonly string[]): string {
  return `"${terms.join(" ")}"`;
}

export interface Passage extends Span {
  /** Its section's place in the tree. */
  place: number;
}

/** Lists of numbers laid end to end, which takes a fraction of the memory of an array each. */
export class Rows {
  #values = new Uint32Array(1024);
  readonly #ends: number[] = [];
  #size = 0;

  push(value: number): void {
    if (this.#size === this.#values.length) {
      const wider = new Uint32Array(this.#size * 2 + 1);
      wider.set(this.#values);
      this.#values = wider;
    }
    this.#values[this.#size++] = value;
  }

  endRow(): void {
    this.#ends.push(this.#size);
  }

  trim(): void {
    this.#values = this.#values.slice(0, this.#size);
  }

  row(index: number): Uint32Array {
    return this.#values.subarray(this.#ends[index - 1] ?? 0, this.#ends[index] ?? 0);
  }

  get size(): number {
    return this.#size;
  }
}

/** A game's books as numbers: each passage, title and list of defined terms is a row of tokens. */
export class Corpus {
  readonly passages: Passage[] = [];
  /** By passage. */
  readonly bodies = new Rows();
  /** By section. */
  readonly titles = new Rows();
  readonly definedTerms = new Rows();
  /** Every spelling in the books, with its term's number. */
  readonly forms = new Map<string, number>();
  readonly #numbers = new Map<string, number>();

  private constructor(readonly tree: Tree) {}

  static async build(tree: Tree, pace: Pace): Promise<Corpus> {
    const corpus = new Corpus(tree);
    const seen = new Map<string, number>();
    await pace.each(tree.sections, (section, place) => {
      const isRules = section.kind !== "matter";
      corpus.#read(isRules ? (section.title ?? "") : "", corpus.titles, seen);
      corpus.#read(isRules ? section.terms.join("\n") : "", corpus.definedTerms, seen);
      for (const span of isRules ? passageSpans(section) : []) corpus.passages.push({ place, ...span });
    });
    await pace.each(corpus.passages, (passage) => corpus.#read(corpus.textOf(passage), corpus.bodies, seen));
    for (const rows of [corpus.bodies, corpus.titles, corpus.definedTerms]) rows.trim();
    return corpus;
  }

  /** One more than the highest token. */
  get tokenCount(): number {
    return this.#numbers.size + 1;
  }

  numberOf(term: string): number {
    return this.#numbers.get(term) ?? UNKNOWN;
  }

  passage(index: number): Passage {
    const passage = this.passages[index];
    if (!passage) throw new RangeError(`No passage at ${index}`);
    return passage;
  }

  sectionOf(passage: number): Section {
    return this.tree.at(this.passage(passage).place);
  }

  textOf({ place, start, end }: Passage): string {
    return this.tree.at(place).text.slice(start, end);
  }

  #read(text: string, rows: Rows, seen: Map<string, number>): void {
    let after = 0;
    eachWord(text, (written, start) => {
      const gap = start - after;
      if (
        after > 0 &&
        (gap > 1 || (gap === 1 && text[after] !== " ")) &&
        /[.!?]\W*\s|[\n。！？]/.test(text.slice(after, start))
      ) {
        rows.push(BREAK);
      }
      after = start + written.length;
      let number = seen.get(written);
      if (number === undefined) {
        number = this.#learn(formOf(written));
        seen.set(written, number);
      }
      rows.push(number);
    });
    for (const [, words = ""] of rows === this.bodies && /["“]/.test(text) ? text.matchAll(SHORT_QUOTE) : []) {
      rows.push(BREAK);
      rows.push(this.#numberFor(quotedTerm(termsOf(words))));
    }
    rows.endRow();
  }

  #learn(form: string): number {
    const number = this.#numberFor(termOf(form));
    this.forms.set(form, number);
    return number;
  }

  #numberFor(term: string): number {
    const number = this.#numbers.get(term) ?? this.#numbers.size + 1;
    this.#numbers.set(term, number);
    return number;
  }
}

export function standsAt(tokens: ArrayLike<number>, phrase: readonly number[], at: number): boolean {
  for (let i = 0; i < phrase.length; i++) if (tokens[at + i] !== phrase[i]) return false;
  return true;
}

export function countPhrase(tokens: Uint32Array, phrase: readonly number[]): number {
  const first = phrase[0] ?? UNKNOWN;
  let count = 0;
  for (let at = 0; at < tokens.length; at++) if (tokens[at] === first && standsAt(tokens, phrase, at)) count++;
  return count;
}
