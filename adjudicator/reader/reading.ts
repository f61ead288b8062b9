import type { Clause } from "./clauses.js";
import { mentionsOf } from "./mention-index.js";
import { type Mention, means, type Tagged } from "./tagging.js";
import { describesNoun, numbersFollowTerms } from "./word-order.js";

/** A kind ("cardType"), a name ("Fighter"), or any of several. */
export type Terms = string | readonly string[];

/** Narrows a look-up to part of the question. */
export interface Where {
  role?: Clause["role"];
  clause?: Clause;
  before?: Mention;
  after?: Mention;
  /** At most this many words from `before` or `after`, and in its clause. */
  within?: number;
}

export const ASKED: Where = { role: "asked" };
export const STATED: Where = { role: "stated" };

export type Side = "mine" | "theirs";

/** What can stand between a preposition and its noun, besides terms. */
const NOUN_OPENERS = /^(an?|the|that|this|its|her|any|some|another|other|same|different|new|legal|of|1)$/;

const ADVERBS = /^(already|still|currently|now|also)$/;

function fits(mention: Mention, { role, clause, before, after, within }: Where): boolean {
  const near = (other: Mention, gap: number): boolean =>
    gap >= 0 && (within === undefined || (gap <= within && other.clause === mention.clause));
  return (
    (!role || mention.clause.role === role) &&
    (!clause || mention.clause === clause) &&
    (!before || near(before, before.start - mention.end)) &&
    (!after || near(after, mention.start - after.end))
  );
}

/**
 * One family's attempt at a question. It keeps account of what the family has read: a term, number, name or negation
 * that is left over means that the question says something that the facts do not, so there is no ruling.
 * `find` and `has` only look; the other methods account for what they return.
 */
export class Reading {
  private readonly used = new Set<Mention>();
  private readonly passedOver = new Set<Mention>();
  private readonly hidden = new Set<Mention>();
  private readonly knownWords = new Set<number>();
  readonly doubts: string[] = [];
  /** Whether the question is put in the negative. `asks` sets it. */
  negated = false;

  constructor(readonly tagged: Tagged) {}

  find(terms: Terms, where: Where = {}): Mention[] {
    return mentionsOf(this.tagged, terms).filter((mention) => !this.hidden.has(mention) && fits(mention, where));
  }

  has(terms: Terms, where?: Where): boolean {
    return this.find(terms, where).some((mention) => !mention.negated);
  }

  /** The word at a position, or "" past either end. */
  wordAt(at: number): string {
    return this.tagged.tokens[at]?.word ?? "";
  }

  isPossessive({ end }: Mention): boolean {
    return this.tagged.tokens[end - 1]?.possessive ?? false;
  }

  /** The mentions around one, as far as an "and" or the end of its clause on either side. It only looks. */
  beside({ start, end, clause }: Mention): Mention[] {
    let [from, to] = [start, end];
    while (from > clause.start && this.wordAt(from - 1) !== "and") from--;
    while (to < clause.end && this.wordAt(to) !== "and") to++;
    return this.tagged.mentions.filter((other) => from <= other.start && other.start < to && !this.hidden.has(other));
  }

  /** The question asks the reverse of what it has been read as so far. */
  turnRound(): void {
    this.negated = !this.negated;
  }

  /** Accounts for mentions, with their negation, that the family has read in its own way. */
  use(...mentions: (Mention | undefined)[]): void {
    for (const mention of mentions) if (mention) this.used.add(mention);
  }

  /** The mentions that are stated outright. Negated ones stay to be accounted for. */
  take(terms: Terms, where?: Where): Mention[] {
    const found = this.find(terms, where).filter((mention) => !mention.negated);
    this.use(...found);
    return found.filter((mention) => !mention.unsure);
  }

  /** Those that the main clause can be asking about, as neither "without paying" nor "the attached card" is. It only looks. */
  verbsAsked(terms: Terms): Mention[] {
    return this.find(terms, ASKED).filter((one) => one.negator !== "without" && !describesNoun(this.tagged, one));
  }

  /**
   * What the question's main clause asks about. A "not" on it, or a "stop" or "illegal" there, sets `negated`.
   * So does asking by one of the `opposites`: "is it lost?" for "is it kept?".
   */
  asks(terms: Terms, opposites: Terms = []): Mention | undefined {
    const [direct] = this.verbsAsked(terms);
    const asked = direct ?? this.verbsAsked(opposites)[0];
    if (!asked) return undefined;
    const refusals = this.tagged.mentions.filter(
      (mention) =>
        mention.negated &&
        mention.clause === asked.clause &&
        (mention.negator === "cannot" || (means(mention, "can") && mention.start < asked.start)),
    );
    for (const mention of new Set([asked, ...this.find("prevent", ASKED), ...refusals])) {
      if (this.used.has(mention)) continue;
      const reverses = mention === asked ? !direct : means(mention, "prevent");
      if (mention.negated !== reverses) this.turnRound();
      this.use(mention);
    }
    // The "can't" belongs to the question, so what it happened to land on states nothing.
    this.setAside(...refusals.filter((mention) => mention !== asked && means(mention, "verb")));
    return asked;
  }

  /** True if stated, false if negated, undefined if not mentioned or left unsure. */
  flag(terms: Terms, where?: Where): boolean | undefined {
    const found = this.find(terms, where);
    this.use(...found);
    return this.agreed(
      found.filter((mention) => !mention.unsure),
      (mention) => !mention.negated,
    );
  }

  /** Which of these names is stated. "A or B" leaves it unknown; two that are both stated are a doubt. */
  oneOf<Name extends string>(names: readonly Name[], where?: Where): Name | undefined {
    return this.agreed(this.take(names, where), (mention) => names.find((name) => means(mention, name)));
  }

  /** The number that goes with a term: "3 reds", "no cards", or else one just after it, as in "cost is 3". */
  amount(terms: Terms, where?: Where): number | undefined {
    const counted = this.find(terms, where).flatMap((mention) => {
      const number = this.numberOf(mention);
      if (number?.negated || (!number && !mention.negated)) return [];
      this.use(mention, number);
      const other = number && this.alternativeTo(number);
      this.use(other);
      return other || mention.unsure ? [] : [{ ...mention, amount: number ? number.amount : 0 }];
    });
    return this.agreed(counted, ({ amount }) => amount);
  }

  /** The number not yet accounted for that goes with one mention. It only looks. */
  numberOf(mention: Mention): Mention | undefined {
    const free = (place: Where): Mention[] => this.find("number", place).filter((number) => !this.used.has(number));
    const before = free({ before: mention, within: 1 }).at(-1);
    const after = free({ after: mention, within: 3 })[0];
    if (!before || !after) return before ?? after;
    const parted = before.end < mention.start && /^(and|with|but)$/.test(this.tagged.tokens[before.end]?.word ?? "");
    return parted || numbersFollowTerms(this.tagged, mention) ? after : before;
  }

  /** The word that leads into a mention's noun phrase: the "on" of "on my other Rank 3 planet". */
  wordBefore(mention: Mention, adjectives: Terms = []): string {
    const inside = this.find(["my", "their", "them", "name", "number", ...[adjectives].flat()], {
      clause: mention.clause,
    });
    let at = mention.start - 1;
    const word = (): string => (at < mention.clause.start ? "" : (this.tagged.tokens[at]?.word ?? ""));
    while (NOUN_OPENERS.test(word()) || inside.some(({ start, end }) => start <= at && at < end)) at--;
    return word();
  }

  /** Whose it is, from "my ...", "Bo's ...", "enemy ..." or "... I control". */
  sideOf(mention: Mention): Side | undefined {
    const { tokens } = this.tagged;
    const [following] = this.find("side", { after: mention, within: 1 });
    const ofMine = following && /^(mine|theirs)$/i.test(following.text) && tokens[mention.end]?.word === "of";
    const verb = following && following.end + Number(ADVERBS.test(this.wordAt(following.end)));
    if (following && (ofMine || /^(control|own)/.test(this.wordAt(verb ?? -1)))) {
      const mine = means(following, "me") || means(following, "my");
      return mine ? "mine" : "theirs";
    }
    const markers = this.find(["side", "name"], { before: mention, within: 3 }).filter(
      (candidate) =>
        means(candidate, "my") ||
        means(candidate, "their") ||
        this.isPossessive(candidate) ||
        (means(candidate, "them") && /^(opp|player)/.test(tokens[candidate.end - 1]?.word ?? "")),
    );
    // In "their own ship", "own" says nothing of whose it is.
    const marker = markers.findLast(({ text }) => !/^own$/i.test(text)) ?? markers.at(-1);
    const between = marker ? tokens.slice(marker.end, mention.start) : [];
    if (!marker || between.some(({ word }) => /^(an?|the|to|on|at|in|with|and)$/.test(word))) return undefined;
    this.use(marker);
    return means(marker, "my") ? "mine" : "theirs";
  }

  /** Who acts: the nearest "I" or "opp", or else the nearest name, before a verb in its sentence. */
  actorOf(verb: Mention): Side | undefined {
    const actor = this.find(["side", "name"], { before: verb }).findLast(
      ({ clause }) => clause.sentence === verb.clause.sentence,
    );
    if (!actor) return undefined;
    this.use(actor);
    return means(actor, "me") || means(actor, "my") ? "mine" : "theirs";
  }

  /** These terms change nothing for this family, as long as they are not negated. */
  allow(terms: Terms, where?: Where): void {
    for (const mention of this.find(terms, where)) if (!mention.negated) this.passedOver.add(mention);
  }

  /** These terms change nothing for this family, negated or not. */
  disregard(terms: Terms, where?: Where): void {
    this.passOver(...this.find(terms, where));
  }

  /** These mentions can still be read, but need not be. */
  passOver(...mentions: Mention[]): void {
    for (const mention of mentions) this.passedOver.add(mention);
  }

  /** Takes mentions out of the question, so that no later look-up finds them: the B of "A rather than B". */
  setAside(...mentions: Mention[]): void {
    for (const mention of mentions) this.hidden.add(mention);
  }

  /** Tries several ways of reading the question, and goes on with the one that leaves least over and reads most. */
  bestOf<Result>(ways: readonly ((reading: Reading) => Result | undefined)[]): Result | undefined {
    const tried = ways.flatMap((way) => {
      const reading = new Reading(this.tagged);
      reading.adopt(this);
      const result = way(reading);
      return result === undefined ? [] : [{ reading, result, gaps: reading.doubts.length + reading.leftOver().length }];
    });
    const [best] = tried.toSorted((a, b) => a.gaps - b.gaps || b.reading.weight - a.reading.weight);
    if (best) this.adopt(best.reading);
    return best?.result;
  }

  /** Accounts for words outside the lexicon, by position, such as players' names in lower case. */
  useWords(...positions: number[]): void {
    for (const at of positions) this.knownWords.add(at);
  }

  /** Withholds a ruling, for a reason that the asker is shown. */
  doubt(reason: string): void {
    this.doubts.push(reason);
  }

  /** Whether something that could matter was put as "not sure whether ...". */
  get readsUnsure(): boolean {
    const { mentions, tokens } = this.tagged;
    const aboutFact = ({ end, clause }: Mention): boolean =>
      /^(the|its|what|which|who|whose|where)$/.test(tokens[end]?.word ?? "") &&
      !tokens.slice(end, clause.end).some(({ word }) => /^rul/.test(word));
    return (
      this.find("unsure").some(aboutFact) ||
      mentions.some(({ unsure, meanings }) => unsure && !meanings.some(({ background }) => background))
    );
  }

  /** How much of the question went into facts. */
  get weight(): number {
    return this.used.size;
  }

  /** What the question says that the family did not read. An unknown word counts only where it is part of what is asked. */
  leftOver(): string[] {
    const { mentions, strangers, tokens, clauses } = this.tagged;
    const asked = clauses.filter(({ role }) => role === "asked");
    const terms = mentions.filter(
      (mention) =>
        !this.used.has(mention) &&
        !this.passedOver.has(mention) &&
        !this.hidden.has(mention) &&
        (mention.negated ||
          !mention.meanings.some(
            ({ background, context }) => background || (context && mention.clause.role === "stated"),
          )),
    );
    const words = strangers.filter(
      (at) => asked.some(({ start, end }) => start <= at && at < end) && !this.knownWords.has(at),
    );
    return [
      ...terms.map(({ negated, text }) => (negated ? `not ${text}` : text)),
      ...words.map((at) => tokens[at]?.raw ?? ""),
    ];
  }

  /** Withholds a ruling if a statement holds an unknown word, or one of these `context` terms that was not read. */
  insistOnStatements(terms: Terms = []): void {
    const unread = this.find(terms, STATED).filter(
      (mention) => !this.used.has(mention) && !this.passedOver.has(mention),
    );
    const [word] = [...unread.map(({ text }) => text), ...this.unknownInStatements()];
    if (word) this.doubt(`It is not clear what "${word}" changes.`);
  }

  /** The unknown words in statements that hold a term. They may change what those statements say. */
  unknownInStatements(): string[] {
    const { strangers, tokens, mentions } = this.tagged;
    const telling = mentions.filter(
      (mention) =>
        mention.clause.role === "stated" &&
        !mention.unsure &&
        !["side", "can", "aside", "unsure", "qualifier"].some((term) => means(mention, term)),
    );
    return strangers
      .filter((at) => !this.knownWords.has(at) && telling.some(({ clause }) => clause.start <= at && at < clause.end))
      .map((at) => tokens[at]?.raw ?? "");
  }

  /** Takes over all that another reading of the same question has accounted for. */
  adopt(other: Reading): void {
    for (const mention of other.used) this.used.add(mention);
    for (const mention of other.passedOver) this.passedOver.add(mention);
    for (const mention of other.hidden) this.hidden.add(mention);
    this.useWords(...other.knownWords);
    this.doubts.splice(0, this.doubts.length, ...other.doubts);
    this.negated = other.negated;
  }

  private isOr(a: Mention, b: Mention): boolean {
    return a.clause === b.clause && this.tagged.tokens.slice(a.end, b.start).some(({ word }) => word === "or");
  }

  private alternativeTo(number: Mention): Mention | undefined {
    const [before] = this.find("number", { before: number, within: 1 });
    const [after] = this.find("number", { after: number, within: 1 });
    if (before && this.isOr(before, number)) return before;
    return after && this.isOr(number, after) ? after : undefined;
  }

  private agreed<Value>(mentions: readonly Mention[], stated: (mention: Mention) => Value): Value | undefined {
    const [first] = mentions;
    if (!first) return undefined;
    const other = mentions.find((mention) => stated(mention) !== stated(first));
    if (!other) return stated(first);
    if (!this.isOr(first, other)) this.doubt(`It is not clear how "${first.text}" and "${other.text}" go together.`);
    return undefined;
  }
}
