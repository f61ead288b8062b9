import { listed } from "../../../base/phrasing.js";
import type { Clause } from "../../reader/clauses.js";
import type { Reading, Terms, Where } from "../../reader/reading.js";
import { is, type Mention, type Tagged } from "../../reader/tagging.js";
import { WORDS } from "./words.js";

/** What can stand between a number or a negation and its noun. */
export const ADJECTIVES = ["number", "more", "generic", "starting", "exhausted", "readied", "unlocked", "captured"];

const HELD_KINDS =
  "technology planet effect facility colour skip tech planetWord cardWord inPlay research unlocked readied exhausted".split(
    " ",
  );
const SCENERY = "actionPhase statusPhase combat win agenda vote objective ship move".split(" ");
/** How many words, determiners aside, an unknown one can be from what it bears on. */
const NEARNESS = 3;

interface Index {
  words: string[];
  text: string;
  byPosition: (Mention | undefined)[];
  ideas: Set<string>;
}

/** Every family scans the same question, so it is indexed once. */
const indexes = new WeakMap<Tagged, Index>();

function indexOf(tagged: Tagged): Index {
  const { tokens, mentions } = tagged;
  const known = indexes.get(tagged);
  if (known) return known;
  const words = tokens.map(({ word }) => word);
  const index = {
    words,
    text: words.join(" "),
    byPosition: tokens.map((_, at) => mentions.find(({ start, end }) => start <= at && at < end)),
    ideas: new Set(mentions.flatMap(({ meanings }) => meanings.flatMap(({ kind, name }) => [kind, name]))),
  };
  indexes.set(tagged, index);
  return index;
}

/** What a mention stands for, by which two mentions of one thing are known. */
export const meaningOf = (mention: Mention): string => mention.meanings[0]?.name ?? "";

/** A reading, with ways to look at the words around a mention. */
export class Scan {
  readonly words: string[];
  /** The words, parted by spaces. */
  readonly text: string;
  readonly mentions: Mention[];
  /** Every kind and name that is mentioned. */
  readonly ideas: ReadonlySet<string>;
  private readonly byPosition: (Mention | undefined)[];

  constructor(readonly reading: Reading) {
    this.mentions = reading.tagged.mentions;
    ({ words: this.words, text: this.text, byPosition: this.byPosition, ideas: this.ideas } = indexOf(reading.tagged));
  }

  word(at: number): string {
    return this.words[at] ?? "";
  }

  at(position: number): Mention | undefined {
    return this.byPosition[position];
  }

  between(first: Mention, second: Mention): string[] {
    return this.words.slice(first.end, second.start);
  }

  /** Where the word that governs a mention stands, past determiners and these terms. */
  governorAt(mention: Mention, ...passing: string[]): number {
    let at = mention.start - 1;
    while (at >= 0 && (is(this.at(at), ...passing) || (WORDS.determiner.has(this.word(at)) && !this.isVerbOwn(at))))
      at--;
    return at;
  }

  governor(mention: Mention, ...passing: string[]): Mention | undefined {
    return this.at(this.governorAt(mention, ...passing));
  }

  governingWord(mention: Mention, ...passing: string[]): string {
    return this.word(this.governorAt(mention, ...passing));
  }

  /** The first mention after this one, if only determiners and these terms come between. */
  governed(mention: Mention, ...passing: string[]): Mention | undefined {
    return this.mentionFrom(mention.end, ...passing);
  }

  /** The same, from a position. */
  mentionFrom(start: number, ...passing: string[]): Mention | undefined {
    let at = start;
    while (at < this.words.length) {
      const found = this.at(at);
      if (found && !is(found, "my", "their", "only", ...passing)) return found;
      if (!found && !WORDS.determiner.has(this.word(at))) return undefined;
      at = found?.end ?? at + 1;
    }
    return undefined;
  }

  /** The words of its clause that come before a mention. */
  lead(mention: Mention): string[] {
    return this.words.slice(mention.clause.start, mention.start);
  }

  /** Whether one of these words comes before a mention in its clause. */
  isLedBy(mention: Mention, words: ReadonlySet<string>): boolean {
    return this.lead(mention).some((word) => words.has(word));
  }

  says(words: ReadonlySet<string>): boolean {
    return this.words.some((word) => words.has(word));
  }

  wordsOf({ start, end }: Clause): string[] {
    return this.words.slice(start, end);
  }

  clauseAt(at: number): Clause | undefined {
    return this.reading.tagged.clauses.find(({ start, end }) => start <= at && at < end);
  }

  /** In "I can't use Gral to research it" the "not" lands on Gral, but it is the question that is negated. */
  isAfterCannot(mention: Mention): boolean {
    const { clause } = mention;
    const first = this.mentions.find((other) => other.negated && other.clause === clause);
    if (first !== mention || clause.role !== "asked" || this.word(clause.start + 1) === "not") return false;
    return /\b(can|could|may) not\b(?!.* (no|without|not)\b)/.test(this.lead(mention).join(" "));
  }

  /** Like the reading's `has`, but a "cannot" that merely landed on one does not deny it. */
  names(terms: Terms, where?: Where): boolean {
    return this.reading.find(terms, where).some((mention) => !mention.negated || this.isAfterCannot(mention));
  }

  isPossessive(mention: Mention): boolean {
    return this.reading.isPossessive(mention);
  }

  isPlural(mention: Mention): boolean {
    return /[^s]s$/.test(this.word(mention.end - 1)) && !this.isPossessive(mention);
  }

  isPast(mention: Mention): boolean {
    return /(ed|^got|^gotten|^took|^taken|^bought|^chose|^stole)$/.test(this.word(mention.start));
  }

  /** "Be researched" looks past, and is not. */
  isPassive(verb: Mention): boolean {
    return this.word(verb.start - 1) === "be";
  }

  /** The one thing of this kind that a mention names. A nickname of several is asked back. */
  name(mention: Mention, kind: string): string {
    const names = [...new Set(mention.meanings.filter((own) => own.kind === kind).map(({ name }) => name))];
    if (names.length > 1) this.reading.doubt(`"${mention.text}" could be ${listed(names, "or")}. Which did you mean?`);
    return names[0] ?? "";
  }

  /** Accounts for these terms, and says whether any is there; a negated one stays to be accounted for. */
  take(terms: Terms): boolean {
    return this.reading.take(terms).length > 0;
  }

  /** These ideas, parted by spaces, change nothing as long as they are not negated. */
  allow(ideas: string): void {
    this.reading.allow(ideas.split(" "));
  }

  /** "I own", as against "my own". */
  private isVerbOwn(at: number): boolean {
    return /^own/.test(this.word(at)) && !WORDS.possessive.has(this.word(at - 1));
  }

  /** An unknown word next to something that is held may take it away, and one that is itself held may be a card. */
  doubtStrangers(): void {
    const { strangers, tokens } = this.reading.tagged;
    const among = strangers.filter((at) => {
      const clause = this.clauseAt(at);
      if (clause?.role !== "stated" || this.isSubjectName(at)) return false;
      const words = [...this.words.keys()].filter(
        (i) => clause.start <= i && i < clause.end && !WORDS.determiner.has(this.word(i)),
      );
      const place = words.indexOf(at);
      const near = words.slice(Math.max(0, place - NEARNESS), place + NEARNESS + 1);
      const bears = (i: number): boolean =>
        is(this.at(i), ...HELD_KINDS) || WORDS.having.has(this.word(i)) || WORDS.bearing.has(this.word(i));
      const inList =
        words.every((i) => strangers.includes(i) || this.word(i) === "and") &&
        is(this.at(clause.start - 2), ...HELD_KINDS);
      return inList || near.some(bears);
    });
    const unknown = among.slice(0, 5).map((at) => `"${tokens[at]?.raw}"`);
    if (unknown.length) this.reading.doubt(`I do not know what ${listed(unknown)} changes.`);
  }

  /** Fighting, voting and scoring only set the scene, in a statement that names nothing that is held. */
  allowScenery(): void {
    for (const clause of this.reading.tagged.clauses.filter(({ role }) => role === "stated")) {
      if (!this.reading.find(HELD_KINDS, { clause }).length) this.reading.allow(SCENERY, { clause });
    }
  }

  /** A player's name that opens a sentence, where a capital letter proves nothing. */
  isSubjectName(at: number): boolean {
    const opens = at === 0 || WORDS.sentenceEnd.has(this.word(at - 1));
    if (!opens || !this.reading.tagged.strangers.includes(at)) return false;
    let next = at + 1;
    while (/^(is|plays|playing|as|the|\()$/.test(this.word(next))) next++;
    return next > at + 1 ? is(this.at(next), "faction") : /^(wants|says|thinks|claims)$/.test(this.word(next));
  }
}
