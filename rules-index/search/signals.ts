import type { Entry } from "./entries.js";
import type { Matcher } from "./matcher.js";
import type { Query } from "./query.js";
import type { Candidate } from "./retrieve.js";
import { standsAt } from "./rows.js";
import type { SearchIndex } from "./search-index.js";
import { TYPE_BITS, typesAsked } from "./sentence-types.js";
import { NONE } from "./tree.js";
import { SIGNAL } from "./weights.js";

/** In tokens. */
const LEAD = 12;
/** The worth of a query of five or six telling words. */
const FULL_WORTH = 20;
/** A word of a group's title that is in fewer passages than this share is enough to name the group. */
const TELLING_SHARE = 1 / 15;
/** A set of names or of pairs fits the bits of a small integer. */
const MOST_BITS = 30;

/** What a heading and those above it hold of a query. */
interface Held {
  /** By idea. */
  worths: number[];
  /** A bit for each of the query's names. */
  names: number;
}

/** What is the same for every passage of one entry. */
interface EntrySignals {
  named: number;
  groupNamed: number;
  titleAsked: number;
  /** The best scores of its passages in the shortlist. */
  best: number;
  second: number;
  third: number;
}

const signals = new Float64Array(Object.keys(SIGNAL).length);

/** Reads the signals of one query's candidates. weights.ts says what each one means. */
export class SignalReader {
  readonly #best: number;
  readonly #types: number;
  /** Two tokens for each pair. */
  readonly #pairs: number[] = [];
  readonly #names: { tokens: number[]; weight: number }[] = [];
  readonly #cited = new Map<number, number>();
  readonly #headings = new Map<number, Held>();
  readonly #entries = new Map<Entry | undefined, EntrySignals>();
  /** By idea, the worth of its best wording so far in the passage being read. */
  readonly #worths: number[];

  constructor(
    private readonly index: SearchIndex,
    private readonly query: Query,
    private readonly matcher: Matcher,
    candidates: readonly Candidate[],
  ) {
    const { tokens, ideas } = query;
    this.#best = candidates.reduce((best, { score }) => Math.max(best, score), 0) || 1;
    this.#types = typesAsked(query.words.map(({ form }) => form).join(" "));
    this.#worths = ideas.map(({ worth }) => worth);
    this.#headings.set(NONE, { worths: this.#worths.slice().fill(0), names: 0 });
    for (const [name, sureness] of query.names) {
      const weight = index.postings.remembered(name.tokens).rarity * sureness;
      if (this.#names.length < MOST_BITS) this.#names.push({ tokens: name.tokens, weight });
    }
    for (let at = 0; at + 1 < tokens.length && this.#pairs.length < MOST_BITS * 2; at++) {
      const [first, second] = [tokens[at] ?? 0, tokens[at + 1] ?? 0];
      const saysSomething = ideas.some((idea) => idea.at === at || idea.at === at + 1);
      if (first > 0 && second > 0 && saysSomething) this.#pairs.push(first, second);
    }
    for (const { passage, score } of candidates) {
      const share = score / this.#best;
      const entry = this.#ofEntry(index.entries.of(passage));
      entry.third = Math.max(entry.third, Math.min(entry.second, share));
      entry.second = Math.max(entry.second, Math.min(entry.best, share));
      entry.best = Math.max(entry.best, share);
      for (const target of index.citations.from(passage)) {
        this.#cited.set(target, Math.max(share * share, this.#cited.get(target) ?? 0));
      }
    }
  }

  /** In the order of `SIGNAL`, until the next call. */
  read({ passage, score }: Candidate): Float64Array {
    const { corpus, entries } = this.index;
    const traits = this.index.traitsOf(passage);
    this.#readWords(passage, traits.firstSentence);
    const entry = entries.of(passage);
    const nth = entry ? passage - entry.first : Infinity;
    const isGlossary = corpus.sectionOf(passage).kind === "glossary";
    const { named, groupNamed, titleAsked, second, third } = this.#ofEntry(entry);
    const special = entry?.special && !isGlossary ? 1 - named : 0;
    const answers = this.#types & traits.answers;
    let otherNames = 0;
    for (const token of traits.properNames) if (!this.matcher.isAsked(token)) otherNames++;
    signals[SIGNAL.score] = score / this.#best;
    signals[SIGNAL.titleAsked] = titleAsked;
    signals[SIGNAL.named] = named / (1 + nth / 2) / this.query.ideas.length;
    signals[SIGNAL.special] = special;
    signals[SIGNAL.groupNamed] = special * groupNamed;
    signals[SIGNAL.otherNames] = Math.min(1, otherNames / 4);
    signals[SIGNAL.opening] = Number(nth === 0);
    signals[SIGNAL.early] = 1 / (1 + nth / 4);
    signals[SIGNAL.company] = (second + third) / 2;
    signals[SIGNAL.cited] = this.#cited.get(passage) ?? 0;
    signals[SIGNAL.glossary] = Number(isGlossary);
    signals[SIGNAL.pointer] = Number(traits.isPointer);
    signals[SIGNAL.permission] = Math.sign(answers & TYPE_BITS.permission);
    signals[SIGNAL.yesOrNo] = Math.sign(answers & TYPE_BITS.yesOrNo);
    signals[SIGNAL.amount] = Math.sign(answers & TYPE_BITS.amount);
    signals[SIGNAL.who] = Math.sign(answers & TYPE_BITS.who);
    return signals;
  }

  /** The signals that come from where the query's words stand, all in one pass over its matches. */
  #readWords(passage: number, firstSentence: number): void {
    const { matcher } = this;
    const { corpus } = this.index;
    const { bodies } = corpus;
    const above = this.#above(corpus.tree.heading(corpus.passage(passage).place));
    const start = bodies.start(passage);
    const worths = this.#worths;
    let held = 0;
    let ideasHeld = 0;
    for (let idea = 0; idea < worths.length; idea++) {
      worths[idea] = 0;
      held += above.worths[idea] ?? 0;
    }
    let inFirstSentence = held;
    let inLead = 0;
    let names = above.names;
    let pairs = 0;
    for (let i = 0, count = matcher.find(bodies, passage); i < count; i++) {
      const at = matcher.foundAt[i] ?? 0;
      const { idea = 0, worth = 0 } = matcher.found[i] ?? {};
      names |= this.#namesAt(bodies.values, at);
      pairs |= this.#pairsAround(bodies.values, at, start, bodies.end(passage));
      const before = worths[idea] ?? 0;
      if (worth <= before) continue;
      worths[idea] = worth;
      held += Math.max(0, worth - Math.max(before, above.worths[idea] ?? 0));
      if (at - start < firstSentence) inFirstSentence = held;
      if (at - start < LEAD) inLead += worth - before;
    }
    for (let idea = 0; idea < worths.length; idea++) if (worths[idea] || above.worths[idea]) ideasHeld++;
    signals[SIGNAL.coverage] = held / matcher.totalWorth;
    signals[SIGNAL.worthHeld] = held / Math.max(FULL_WORTH, matcher.totalWorth / 2);
    signals[SIGNAL.ideasHeld] = ideasHeld / worths.length;
    signals[SIGNAL.firstSentence] = inFirstSentence / matcher.totalWorth;
    signals[SIGNAL.lead] = inLead / matcher.totalWorth;
    signals[SIGNAL.firstIdea] = worths[0] || above.worths[0] ? 1 : 0;
    signals[SIGNAL.pairs] = bitsIn(pairs) / Math.sqrt(this.query.tokens.length);
    signals[SIGNAL.namesHeld] = this.#shareOfNames(names);
  }

  #above(heading: number): Held {
    const known = this.#headings.get(heading);
    if (known) return known;
    const { matcher } = this;
    const { titles, tree } = this.index.corpus;
    let held = this.#above(tree.headingAbove(heading));
    for (let i = 0, count = matcher.find(titles, heading); i < count; i++) {
      const { idea = 0, worth = 0 } = matcher.found[i] ?? {};
      if (i === 0) held = { worths: held.worths.slice(), names: held.names };
      held.worths[idea] = Math.max(worth, held.worths[idea] ?? 0);
      held.names |= this.#namesAt(titles.values, matcher.foundAt[i] ?? 0);
    }
    this.#headings.set(heading, held);
    return held;
  }

  #namesAt(tokens: Uint32Array, at: number): number {
    let bits = 0;
    let bit = 1;
    for (const name of this.#names) {
      if (standsAt(tokens, name.tokens, at)) bits |= bit;
      bit <<= 1;
    }
    return bits;
  }

  #shareOfNames(bits: number): number {
    let held = 0;
    let all = 0;
    let bit = 1;
    for (const { weight } of this.#names) {
      if (bits & bit) held += weight;
      all += weight;
      bit <<= 1;
    }
    return all ? held / all : 0;
  }

  /** Every pair holds an idea, so only the neighbours of matches need a look. */
  #pairsAround(tokens: Uint32Array, at: number, start: number, end: number): number {
    const pairs = this.#pairs;
    const token = tokens[at];
    let bits = 0;
    for (let i = 0; i < pairs.length; i += 2) {
      const isFirst = pairs[i] === token && at + 1 < end && pairs[i + 1] === tokens[at + 1];
      if (isFirst || (pairs[i + 1] === token && at > start && pairs[i] === tokens[at - 1])) bits |= 1 << (i >> 1);
    }
    return bits;
  }

  #ofEntry(entry: Entry | undefined): EntrySignals {
    let known = this.#entries.get(entry);
    if (known) return known;
    known = { named: 0, groupNamed: 0, titleAsked: 0, best: 0, second: 0, third: 0 };
    this.#entries.set(entry, known);
    if (!entry) return known;
    known.named = this.query.named.get(entry) ?? 0;
    known.titleAsked = this.#titleAsked(entry);
    if (!entry.special || !entry.parent || known.named === 1) return known;
    // A card is also named by its group and its kind: "nomad flagship".
    known.groupNamed = this.#groupNamed(entry.parent);
    if (
      known.groupNamed > known.named &&
      entry.kind.length > 0 &&
      entry.kind.every((token) => this.matcher.isAsked(token))
    ) {
      known.named = known.groupNamed;
    }
    return known;
  }

  #groupNamed(group: Entry): number {
    const { corpus, postings } = this.index;
    const common = corpus.passages.length * TELLING_SHARE;
    for (const token of group.title) if (this.query.tokens.includes(token) && postings.count(token) < common) return 1;
    return this.query.named.get(group) ?? 0;
  }

  #titleAsked({ title }: Entry): number {
    let asked = 0;
    let all = 0;
    for (const token of title) if (this.matcher.isAsked(token)) asked += this.index.postings.rarity(token);
    if (asked === 0) return 0;
    for (const token of title) all += this.index.postings.rarity(token);
    return asked / all;
  }
}

function bitsIn(set: number): number {
  let count = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) count++;
  return count;
}
