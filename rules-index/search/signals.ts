import { addToGroup } from "../../base/grouped.js";
import { BREAK, countPhrase, standsAt, UNKNOWN } from "./corpus.js";
import type { Entry } from "./entries.js";
import type { Match, Matcher } from "./matcher.js";
import type { Query } from "./query.js";
import type { Candidate } from "./retrieve.js";
import type { SearchIndex } from "./search-index.js";
import { type SentenceType, TYPE_BITS, typesAsked } from "./sentence-types.js";
import { NONE } from "./tree.js";

/** In tokens. */
const WINDOW = 10;
const MOST_WINDOWS = 60;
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

interface Above {
  matches: Match[];
  names: boolean[];
}

type Asked = Pick<Signals, "named" | "groupNamed" | "titleAsked">;

/** Reads the signals of one query's candidates. */
export class SignalReader {
  readonly #best: number;
  readonly #types: number;
  readonly #rarest: number;
  readonly #pairs: number[] = [];
  readonly #company = new Map<Entry | undefined, number[]>();
  readonly #cited = new Map<number, number>();
  readonly #glossed = new Map<number, number>();
  readonly #names: { tokens: number[]; weight: number }[];
  readonly #headings = new Map<number, Above>();
  readonly #entries = new Map<Entry, Asked>();

  constructor(
    private readonly index: SearchIndex,
    private readonly query: Query,
    private readonly matcher: Matcher,
    candidates: readonly Candidate[],
  ) {
    const { corpus, entries, citations } = index;
    this.#best = Math.max(...candidates.map(({ score }) => score)) || 1;
    this.#rarest = index.postings.rarityOf(1);
    this.#types = typesAsked(query.words.map(({ form }) => form).join(" "));
    this.#names = [...query.names].map(([{ tokens }, sureness]) => ({
      tokens,
      weight: index.postings.remembered(tokens).rarity * sureness,
    }));
    const saying = new Set(query.ideas.map(({ at }) => at));
    for (const [at, token] of query.tokens.entries()) {
      const next = query.tokens[at + 1] ?? UNKNOWN;
      if (token > 0 && next > 0 && (saying.has(at) || saying.has(at + 1))) this.#pairs.push(pairOf(token, next));
    }
    for (const { passage, score } of candidates.toSorted((a, b) => b.score - a.score)) {
      const entry = entries.of(passage);
      const share = score / this.#best;
      addToGroup(this.#company, entry, share);
      const targets = citations.from(passage);
      for (const target of targets) if (!this.#cited.has(target)) this.#cited.set(target, share ** 2);
      const sureness = entry && corpus.sectionOf(passage).kind === "glossary" && this.query.named.get(entry);
      if (sureness && targets[0] !== undefined) this.#glossed.set(targets[0], sureness);
    }
  }

  read({ passage, score }: Candidate): Signals {
    const { query, matcher } = this;
    const { corpus, entries } = this.index;
    const traits = this.index.traitsOf(passage);
    const tokens = corpus.bodies.row(passage);
    const body = matcher.find(tokens);
    const { matches: headings, names: namesAbove } = this.#above(traits.headings);
    let held = 0;
    for (const { idea } of body) held |= 1 << idea;
    for (const { idea } of headings) held |= 1 << idea;

    const entry = entries.of(passage);
    const nth = entry ? passage - entry.first : Infinity;
    const isGlossary = corpus.sectionOf(passage).kind === "glossary";
    const { named, groupNamed, titleAsked } = this.#asked(entry);
    const special = entry?.special && !isGlossary ? 1 - named : 0;
    const [, second = 0, third = 0] = this.#company.get(entry) ?? [];
    const answers = this.#types & traits.answers;
    let window = 0;
    for (const { at } of body.slice(0, MOST_WINDOWS))
      window = Math.max(window, matcher.coverage(body, at, at + WINDOW));
    return {
      score: score / this.#best,
      logScore: Math.log(score / this.#best + 0.1),
      coverage: matcher.coverage(body, 0, Infinity, headings),
      ideasHeld: query.ideas.filter((_, idea) => held & (1 << idea)).length / query.ideas.length,
      firstSentence: matcher.coverage(body, 0, traits.firstSentence, headings),
      lead: matcher.coverage(body, 0, LEAD),
      window,
      firstIdea: held & 1,
      pairs: this.#pairsIn(tokens, body) / Math.sqrt(query.tokens.length),
      namesHeld: this.#namesHeld(tokens, body, namesAbove),
      titleAsked,
      subject: entry && !isGlossary && query.subjects.includes(entry) ? 1 / (1 + nth / 2) : 0,
      named: named / (1 + nth / 2) / query.ideas.length,
      special,
      groupNamed: special * groupNamed,
      otherNames: Math.min(4, traits.properNames.filter((token) => !matcher.isAsked(token)).length) / 4,
      otherSubject: this.#otherSubject(tokens),
      opening: Number(nth === 0),
      early: 1 / (1 + nth / 4),
      company: (second + third) / 2,
      cited: this.#cited.get(passage) ?? 0,
      glossed: (this.#glossed.get(passage) ?? 0) / Math.sqrt(query.ideas.length),
      glossary: Number(isGlossary),
      pointer: Number(traits.isPointer),
      permission: Math.sign(answers & TYPE_BITS.permission),
      yesOrNo: Math.sign(answers & TYPE_BITS.yesOrNo),
      amount: Math.sign(answers & TYPE_BITS.amount),
      who: Math.sign(answers & TYPE_BITS.who),
      when: Math.sign(answers & TYPE_BITS.when),
      absence: Math.sign(answers & TYPE_BITS.absence),
    };
  }

  /** What the headings above a passage hold of the query: its ideas, and which of its names. */
  #above(headings: readonly number[]): Above {
    const [nearest = NONE] = headings;
    const known = this.#headings.get(nearest);
    if (known) return known;
    const titles = headings.map((place) => this.index.corpus.titles.row(place));
    const above = {
      matches: titles.reduce((found: Match[], title) => found.concat(this.matcher.find(title)), []),
      names: this.#names.map(({ tokens }) => titles.some((title) => countPhrase(title, tokens) > 0)),
    };
    this.#headings.set(nearest, above);
    return above;
  }

  #asked(entry: Entry | undefined): Asked {
    if (!entry) return { named: 0, groupNamed: 0, titleAsked: 0 };
    const asked = this.#entries.get(entry) ?? this.#naming(entry);
    this.#entries.set(entry, asked);
    return asked;
  }

  /** A card is also named by its group and its kind: "nomad flagship". */
  #naming(entry: Entry): Asked {
    const named = this.query.named.get(entry) ?? 0;
    const titleAsked = this.#titleAsked(entry);
    if (!entry.special || !entry.parent || named === 1) return { named, groupNamed: 0, titleAsked };
    const { corpus, postings } = this.index;
    const isTelling = (token: number): boolean =>
      this.query.tokens.includes(token) && postings.count(token) < corpus.passages.length * TELLING_SHARE;
    const groupNamed = corpus.titles.row(entry.parent.place).some(isTelling)
      ? 1
      : (this.query.named.get(entry.parent) ?? 0);
    const isKindAsked = entry.kind.length > 0 && entry.kind.every((token) => this.matcher.isAsked(token));
    return { named: isKindAsked ? Math.max(named, groupNamed) : named, groupNamed, titleAsked };
  }

  /** Every pair holds an idea, so only the neighbours of matches need a look. */
  #pairsIn(tokens: Uint32Array, matches: readonly Match[]): number {
    const found: number[] = [];
    for (const { at } of matches) {
      for (let first = Math.max(0, at - 1); first <= at; first++) {
        const pair = this.#pairs.indexOf(pairOf(tokens[first], tokens[first + 1]));
        if (pair >= 0 && !found.includes(pair)) found.push(pair);
      }
    }
    return found.length;
  }

  #namesHeld(tokens: Uint32Array, matches: readonly Match[], above: readonly boolean[]): number {
    const holdsAtMatch = (name: number[]): boolean => matches.some(({ at }) => standsAt(tokens, name, at));
    let held = 0;
    let all = 0;
    this.#names.forEach((name, i) => {
      if (above[i] || holdsAtMatch(name.tokens)) held += name.weight;
      all += name.weight;
    });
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

  #otherSubject(tokens: Uint32Array): number {
    const { postings } = this.index;
    let rarest = 0;
    for (let at = 0; at < SUBJECT; at++) {
      const token = tokens[at] ?? BREAK;
      if (token !== BREAK && !this.matcher.isAsked(token)) rarest = Math.max(rarest, postings.rarity(token));
    }
    return rarest / this.#rarest;
  }
}

function pairOf(first = BREAK, second = BREAK): number {
  return first * 2 ** 24 + second;
}
