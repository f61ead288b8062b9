import { termOf } from "../../base/english.js";
import { formOf } from "../../base/words.js";
import { BREAK, countPhrase } from "./corpus.js";
import type { Entry } from "./entries.js";
import type { Match, Matcher } from "./matcher.js";
import type { Query } from "./query.js";
import type { Candidate } from "./retrieve.js";
import type { SearchIndex } from "./search-index.js";
import { answersType, isPointer, type SentenceType, typesAsked } from "./sentence-types.js";

/** In tokens. */
const WINDOW = 10;
const LEAD = 12;
const SUBJECT = 8;
/** A word of a group's title that is in fewer passages than this share is enough to name the group. */
const TELLING_SHARE = 1 / 15;

/** What is known of a passage as an answer to one query. Each runs from 0 to about 1. */
export interface Signals extends Record<SentenceType, number> {
  /** Its BM25F score as a share of the best, and the logarithm of that. */
  score: number;
  logScore: number;
  /** The share of the query's worth that it and its headings hold, and the share of its ideas. */
  coverage: number;
  ideasHeld: number;
  /** The same for its first sentence, its first words, and its best few words in a row. */
  firstSentence: number;
  lead: number;
  window: number;
  /** Whether it holds what the question starts with, which is usually its subject. */
  firstIdea: number;
  /** Pairs of words in a row, small words included: "at the", "move through". */
  pairs: number;
  /** The share of the query's names that it holds whole. */
  namesHeld: number;
  /** The share of its entry's title that was asked for. */
  titleAsked: number;
  /** The query is its entry's name and nothing else, or little else; early passages gain most. */
  subject: number;
  named: number;
  /** It is a special case that the query does not name; and the query does name its group. */
  special: number;
  groupNamed: number;
  /** It speaks of something that was not asked about: a proper name, or a rare word at its start. */
  otherNames: number;
  otherSubject: number;
  /** Its place in its entry. */
  opening: number;
  early: number;
  /** Other good matches lie in its entry, cite it, or are the glossary's entry that points to it. */
  company: number;
  cited: number;
  glossed: number;
  glossary: number;
  pointer: number;
}

/** Reads the signals of one query's candidates. */
export class SignalReader {
  readonly #best: number;
  readonly #types: SentenceType[];
  readonly #pairs = new Map<number, number[]>();
  readonly #named = new Map<Entry, number>();
  readonly #company = new Map<Entry | undefined, number[]>();
  readonly #cited = new Map<number, number>();
  readonly #glossed = new Map<number, number>();
  readonly #titleMatches = new Map<number, Match[]>();

  constructor(
    private readonly index: SearchIndex,
    private readonly query: Query,
    private readonly matcher: Matcher,
    candidates: readonly Candidate[],
  ) {
    const { corpus, entries, citations } = index;
    this.#best = Math.max(...candidates.map(({ score }) => score)) || 1;
    this.#types = typesAsked(query.words.map(({ form }) => form).join(" "));
    for (const [name, sureness] of query.names) for (const entry of name.entries) this.#named.set(entry, sureness);
    const saying = new Set(query.ideas.map(({ at }) => at));
    for (const [at, token] of query.tokens.entries()) {
      const next = query.tokens[at + 1];
      if (next === undefined || !(saying.has(at) || saying.has(at + 1))) continue;
      this.#pairs.set(token, [...(this.#pairs.get(token) ?? []), next]);
    }
    for (const { passage, score } of candidates.toSorted((a, b) => b.score - a.score)) {
      const entry = entries.of(passage);
      const share = score / this.#best;
      this.#company.set(entry, [...(this.#company.get(entry) ?? []), share]);
      const targets = citations.from(passage);
      for (const target of targets) if (!this.#cited.has(target)) this.#cited.set(target, share ** 2);
      const sureness = entry && corpus.sectionOf(passage).kind === "glossary" && this.#named.get(entry);
      if (sureness && targets[0] !== undefined) this.#glossed.set(targets[0], sureness);
    }
  }

  read({ passage, score }: Candidate): Signals {
    const { query, matcher } = this;
    const { corpus, entries } = this.index;
    const text = corpus.textOf(corpus.passage(passage));
    const tokens = corpus.bodies.row(passage);
    const lineage = corpus.tree.lineage(corpus.passage(passage).place);
    const body = matcher.find(tokens);
    const headings = lineage.flatMap((place) => this.#inTitle(place));
    const held = new Set<number>();
    for (const matches of [body, headings]) for (const { idea } of matches) held.add(idea);

    const entry = entries.of(passage);
    const nth = entry ? passage - entry.first : Infinity;
    const isGlossary = corpus.sectionOf(passage).kind === "glossary";
    const { named, groupNamed } = this.#naming(entry);
    const special = entry?.special && !isGlossary ? 1 - named : 0;
    const [, second = 0, third = 0] = this.#company.get(entry) ?? [];
    const answers = (type: SentenceType): number => Number(this.#types.includes(type) && answersType(type, text));
    return {
      score: score / this.#best,
      logScore: Math.log(score / this.#best + 0.1),
      coverage: matcher.coverage(body, 0, Infinity, headings),
      ideasHeld: held.size / query.ideas.length,
      firstSentence: matcher.coverage(body, 0, tokens.includes(BREAK) ? tokens.indexOf(BREAK) : Infinity, headings),
      lead: matcher.coverage(body, 0, LEAD),
      window: body.slice(0, 40).reduce((most, { at }) => Math.max(most, matcher.coverage(body, at, at + WINDOW)), 0),
      firstIdea: Number(held.has(0)),
      pairs: this.#pairsIn(tokens) / Math.sqrt(query.tokens.length),
      namesHeld: this.#namesHeld(tokens, lineage),
      titleAsked: entry ? this.#titleAsked(entry) : 0,
      subject: entry && !isGlossary && query.subjects.includes(entry) ? 1 / (1 + nth / 2) : 0,
      named: named / (1 + nth / 2) / query.ideas.length,
      special,
      groupNamed: special * groupNamed,
      otherNames: this.#otherNames(text),
      otherSubject: this.#otherSubject(tokens),
      opening: Number(nth === 0),
      early: 1 / (1 + nth / 4),
      company: (second + third) / 2,
      cited: this.#cited.get(passage) ?? 0,
      glossed: (this.#glossed.get(passage) ?? 0) / Math.sqrt(query.ideas.length),
      glossary: Number(isGlossary),
      pointer: Number(isPointer(text)),
      permission: answers("permission"),
      yesOrNo: answers("yesOrNo"),
      amount: answers("amount"),
      who: answers("who"),
      when: answers("when"),
      absence: answers("absence"),
    };
  }

  #inTitle(place: number): Match[] {
    const matches = this.#titleMatches.get(place) ?? this.matcher.find(this.index.corpus.titles.row(place));
    this.#titleMatches.set(place, matches);
    return matches;
  }

  /** A card is also named by its group and its kind: "nomad flagship". */
  #naming(entry: Entry | undefined): { named: number; groupNamed: number } {
    const named = (entry && this.#named.get(entry)) ?? 0;
    if (!entry?.special || !entry.parent || named === 1) return { named, groupNamed: 0 };
    const { corpus, postings } = this.index;
    const isTelling = (token: number): boolean =>
      this.query.tokens.includes(token) && postings.count(token) < corpus.passages.length * TELLING_SHARE;
    const groupNamed = corpus.titles.row(entry.parent.place).some(isTelling) ? 1 : (this.#named.get(entry.parent) ?? 0);
    const isKindAsked = entry.kind.length > 0 && entry.kind.every((token) => this.matcher.isAsked(token));
    return { named: isKindAsked ? Math.max(named, groupNamed) : named, groupNamed };
  }

  #pairsIn(tokens: Uint32Array): number {
    const found = new Set<number>();
    for (let at = 1; at < tokens.length; at++) {
      const [first, second] = [tokens[at - 1] ?? BREAK, tokens[at] ?? BREAK];
      if (this.#pairs.get(first)?.includes(second)) found.add(first * 2 ** 24 + second);
    }
    return found.size;
  }

  #namesHeld(tokens: Uint32Array, lineage: readonly number[]): number {
    const { corpus, postings } = this.index;
    let [held, all] = [0, 0];
    for (const [name, sureness] of this.query.names) {
      const weight = postings.remembered(name.tokens).rarity * sureness;
      const holds = (row: Uint32Array): boolean => countPhrase(row, name.tokens) > 0;
      if (holds(tokens) || lineage.some((place) => holds(corpus.titles.row(place)))) held += weight;
      all += weight;
    }
    return all ? held / all : 0;
  }

  #titleAsked(entry: Entry): number {
    let [asked, all] = [0, 0];
    for (const token of this.index.corpus.titles.row(entry.place)) {
      if (token === BREAK || entry.kind.includes(token)) continue;
      const rarity = this.index.postings.rarity(token);
      if (this.matcher.isAsked(token)) asked += rarity;
      all += rarity;
    }
    return all ? asked / all : 0;
  }

  #otherNames(text: string): number {
    let others = 0;
    for (const [, name = ""] of text.matchAll(/[a-z,] (?=([A-Z][A-Za-z’']+))/g)) {
      if (!this.matcher.isAsked(this.index.corpus.numberOf(termOf(formOf(name)))) && ++others === 4) break;
    }
    return others / 4;
  }

  #otherSubject(tokens: Uint32Array): number {
    const { postings } = this.index;
    let rarest = 0;
    for (const token of tokens.subarray(0, SUBJECT)) {
      if (token !== BREAK && !this.matcher.isAsked(token)) rarest = Math.max(rarest, postings.rarity(token));
    }
    return rarest / postings.rarityOf(1);
  }
}
