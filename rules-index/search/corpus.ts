import { termOf } from "../../base/english.js";
import { eachWord, formOf, termsOf } from "../../base/words.js";
import type { Section } from "../section.js";
import type { Pace } from "./pace.js";
import { passageSpans, type Span } from "./passages.js";
import { Rows } from "./rows.js";
import type { Tree } from "./tree.js";

/** The token between two sentences. Every other token is a term's number. */
export const BREAK = 0;
/** The number of a term that the books lack. */
export const UNKNOWN = -1;

/** Longer than any passage. */
const SPAN_SCALE = 4096;
const SENTENCE_END = /[.!?]["”’)]*\s|[\n。！？]/;
const SHORT_QUOTE = /["“]([\w’']+(?: [\w’']+)?)[,.]?["”]/g;

/** A rule about wording quotes it (the word "then"). Such words are also indexed under a term of their own. */
export function quotedTerm(terms: readonly string[]): string {
  return `"${terms.join(" ")}"`;
}

export interface Passage extends Span {
  /** Its section's place in the tree. */
  place: number;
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
  /** By number. */
  readonly terms = [""];
  readonly #numbers = new Map<string, number>();
  /** Where each token of `bodies` stands in its passage: its start and its length in one number. */
  readonly #spans = new Rows();
  /** Saves folding a word twice during the build. */
  readonly #written = new Map<string, number>();

  private constructor(readonly tree: Tree) {}

  static async build(tree: Tree, pace: Pace): Promise<Corpus> {
    const corpus = new Corpus(tree);
    await pace.each(tree.sections, (section, place) => {
      const isRules = section.kind !== "matter";
      corpus.#readNames(isRules && section.title ? [section.title] : [], corpus.titles);
      corpus.#readNames(isRules ? section.terms : [], corpus.definedTerms);
      for (const span of isRules ? passageSpans(section) : []) corpus.passages.push({ place, ...span });
    });
    await pace.each(corpus.passages, (passage) => corpus.#readBody(corpus.textOf(passage)));
    for (const rows of [corpus.bodies, corpus.titles, corpus.definedTerms, corpus.#spans]) rows.trim();
    corpus.#written.clear();
    return corpus;
  }

  /** One more than the highest token. */
  get tokenCount(): number {
    return this.terms.length;
  }

  numberOf(term: string): number {
    return this.#numbers.get(term) ?? UNKNOWN;
  }

  numberOfForm(form: string): number {
    return this.forms.get(form) ?? this.numberOf(termOf(form));
  }

  tokensOf(text: string): number[] {
    const tokens: number[] = [];
    eachWord(text, (written) => {
      const form = formOf(written);
      if (form) tokens.push(this.numberOfForm(form));
    });
    return tokens;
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

  /** Where a run of the tokens of `bodies` stands in its passage's text. */
  spanOf(at: number, length: number): Span {
    const first = this.#spans.values[at] ?? 0;
    const last = this.#spans.values[at + length - 1] ?? 0;
    return { start: Math.floor(first / SPAN_SCALE), end: Math.floor(last / SPAN_SCALE) + (last % SPAN_SCALE) };
  }

  #readBody(text: string): void {
    const { bodies } = this;
    let after = 0;
    const push = (token: number, start = 0, length = 0): void => {
      bodies.push(token);
      this.#spans.push(start * SPAN_SCALE + length);
    };
    eachWord(text, (written, start) => {
      const isSpace = start === after + 1 && text[after] === " ";
      if (after > 0 && !isSpace && SENTENCE_END.test(text.slice(after, start))) push(BREAK);
      after = start + written.length;
      push(this.#tokenOf(written), start, written.length);
    });
    for (const [, words = ""] of /["“]/.test(text) ? text.matchAll(SHORT_QUOTE) : []) {
      push(BREAK);
      push(this.#numberFor(quotedTerm(termsOf(words))));
    }
    bodies.endRow();
  }

  #readNames(names: readonly string[], rows: Rows): void {
    for (const [i, name] of names.entries()) {
      if (i > 0) rows.push(BREAK);
      eachWord(name, (written) => rows.push(this.#tokenOf(written)));
    }
    rows.endRow();
  }

  #tokenOf(written: string): number {
    const known = this.#written.get(written);
    if (known !== undefined) return known;
    const form = formOf(written);
    const token = this.#numberFor(termOf(form));
    this.forms.set(form, token);
    this.#written.set(written, token);
    return token;
  }

  #numberFor(term: string): number {
    const number = this.#numbers.get(term) ?? this.terms.push(term) - 1;
    this.#numbers.set(term, number);
    return number;
  }
}
