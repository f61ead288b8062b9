import { stemmer } from "stemmer";
import { termOf } from "../../base/english.js";
import { everydayRate } from "../../base/everyday.js";
import { memoised } from "../../base/memoised.js";
import { isUnspaced } from "../../base/words.js";
import { type Corpus, UNKNOWN } from "./corpus.js";
import type { Entries, EntryName } from "./entries.js";
import type { Holders, Postings } from "./postings.js";
import { Shelves } from "./shelves.js";
import { Spellings } from "./spelling.js";
import type { Saying, Spoken, Vocabulary } from "./vocabulary.js";

const MOST_REMEMBERED = 4000;
const MOST_RELATIVES = 12;
/** A word in this many passages is likelier to be meant than one in a single passage. */
const COMMON = 30;
const LONGEST_WORD = 30;

/** A vocabulary's saying, with what it means in one game's books. */
export interface Meaning {
  saying: Saying;
  /** Absent where the books lack that wording. */
  holders: Holders | undefined;
  name: EntryName | undefined;
}

/** What a word is to one game's books, whatever the query around it. */
export interface Lexeme extends Spoken {
  token: number;
  holders: Holders | undefined;
  /** Those of the words that derive from its root: "activation" for "activate". */
  relatives: Holders[];
  /** The sayings that start with it. */
  meanings: Meaning[];
  /** Whether it may be the first half of a word of the books. */
  opensLonger: boolean;
  /** How often everyday English has it, in a million words; 0 for a book in another language. */
  rate: number;
  /** From -1, for a word that the books use no more than everyday talk does, to 1 for a word of the game's own. */
  keyness: number;
  /** Whether it is beyond suspicion of being a slip. */
  isKnown: boolean;
}

/** Looks words up for one game. Players use few words, so each look-up is remembered. */
export class Lexicon {
  /** The words of the books and of the vocabularies. */
  readonly spellings: Spellings;
  readonly isEnglish: boolean;
  /** The books' words by their first three letters, which a word shares with its relatives. */
  readonly #byStart = new Shelves<string>();
  readonly #families = new Map<string, Shelves<number>>();
  readonly #remembered = memoised((form) => this.#lookUp(form), MOST_REMEMBERED);

  constructor(
    private readonly corpus: Corpus,
    private readonly postings: Postings,
    private readonly entries: Entries,
    private readonly vocabularies: readonly Vocabulary[],
  ) {
    const forms = new Set(corpus.forms.keys());
    for (const form of forms) this.#byStart.add(form.slice(0, 3), form);
    this.isEnglish = postings.count(corpus.numberOf("the")) >= corpus.passages.length / 10;
    for (const { sayings } of vocabularies) {
      for (const { kind, said, meantTerms } of sayings) {
        // In another language, the English lists would only turn its words into slips.
        const applies =
          this.isEnglish || (kind !== "filler" && meantTerms.every((term) => corpus.numberOf(term) !== UNKNOWN));
        if (applies && kind !== "initials") for (const { form } of said) forms.add(form);
      }
    }
    this.spellings = new Spellings(forms);
  }

  of(form: string): Lexeme {
    return form.length <= LONGEST_WORD ? this.#remembered(form) : this.#lookUp(form);
  }

  tokenOf(form: string): number {
    return this.corpus.numberOfForm(form);
  }

  /** How many passages hold a word, in any inflection. */
  count(form: string): number {
    return this.postings.count(this.tokenOf(form));
  }

  /** The books' words that start with three letters or more. */
  startingWith(start: string): string[] {
    return this.#byStart.get(start.slice(0, 3)).filter((form) => form.startsWith(start));
  }

  #lookUp(form: string): Lexeme {
    const term = termOf(form);
    const token = this.corpus.numberOf(term);
    const rate = this.isEnglish ? everydayRate(form) : 0;
    const inBooks = (this.postings.count(token) / Math.max(1, this.corpus.bodies.size)) * 1e6;
    const relatives = [...new Set(this.#relativesOf(form))].filter((relative) => relative !== token);
    const lexeme = {
      form,
      term,
      token,
      holders: this.#holdersOf([token]),
      relatives: relatives.slice(0, MOST_RELATIVES).flatMap((relative) => this.#holdersOf([relative]) ?? []),
      meanings: this.vocabularies.flatMap((list) => list.startingWith(term)).map((saying) => this.#meaningOf(saying)),
      opensLonger: form.length === 2 || this.startingWith(form).some((other) => other.length > form.length + 1),
      rate,
      keyness: this.isEnglish
        ? Math.tanh((Math.log((inBooks + 1) / (rate + 1)) - 1.5) / 2)
        : Number(form.length > 3 || isUnspaced(form)),
      isKnown: false,
    };
    lexeme.isKnown = this.#isKnown(lexeme);
    return lexeme;
  }

  #holdersOf(tokens: number[]): Holders | undefined {
    const holders = tokens.length > 0 && !tokens.includes(UNKNOWN) ? this.postings.remembered(tokens) : undefined;
    return holders?.passages.length ? holders : undefined;
  }

  #meaningOf(saying: Saying): Meaning {
    const tokens = saying.meantTerms.map((term) => this.corpus.numberOf(term));
    const bare = saying.meantTerms[0] === "the" ? tokens.slice(1) : tokens;
    const name = this.entries.nameAt(bare, 0);
    return { saying, holders: this.#holdersOf(tokens), name: name?.tokens.length === bare.length ? name : undefined };
  }

  #relativesOf(form: string): readonly number[] {
    const tokensOf = (forms: readonly string[]): number[] => forms.map((relative) => this.tokenOf(relative));
    // A character alone is indexed only within pairs.
    if (isUnspaced(form)) return form.normalize("NFC").length === 1 ? tokensOf(this.spellings.holding(form)) : [];
    if (!this.isEnglish) return tokensOf(this.#sharingStem(form));
    const start = form.slice(0, 3);
    const alike = this.#byStart.get(start);
    if (alike.length === 0) return [];
    let families = this.#families.get(start);
    if (!families) {
      families = new Shelves();
      for (const other of alike) families.add(rootOf(other), this.tokenOf(other));
      this.#families.set(start, families);
    }
    return families.get(rootOf(form));
  }

  /**
   * Other languages are not stemmed, so a word's relatives are those that start as it does, those that it is part of
   * ("Handkarten" for "Karte", "l'eau" for "eau"), and its own first or last part.
   */
  #sharingStem(form: string): string[] {
    if (form.length < 3 || form.length > LONGEST_WORD) return [];
    if (form.length === 3) return [`l${form}`, `d${form}`];
    const parts = [...form].flatMap((_, length) => (length < 5 ? [] : [form.slice(0, length), form.slice(-length)]));
    return [
      ...this.startingWith(form.slice(0, Math.max(4, form.length - 2))),
      ...this.spellings.holding(form.length > 5 ? form.slice(0, -1) : form),
      ...parts,
    ].filter((other) => this.corpus.forms.has(other));
  }

  #isKnown({ form, token, rate, relatives }: Lexeme): boolean {
    if (this.corpus.forms.has(form)) {
      // A slip that the book itself makes once is still a slip.
      if (this.postings.count(token) > 1 || this.entries.isNaming(token)) return true;
      if (!this.isEnglish || form.length < 6 || rate > 0) return true;
      return this.spellings.near(form, 1).every((other) => this.count(other.form) < COMMON);
    }
    if (form.length < 2 || form.length > LONGEST_WORD || isUnspaced(form) || /^[+-]?\d/.test(form)) return true;
    if (token !== UNKNOWN && /(?:s|ed|ing|nt)$/.test(form)) return true;
    if ((token !== UNKNOWN || relatives.length > 0) && (rate > 0 || !this.isEnglish)) return true;
    return this.vocabularies.some(({ forms }) => forms.has(form));
  }
}

/** Porter's stem, which leaves "production" apart from "produce" and "resolution" from "resolve" unless helped. */
function rootOf(form: string): string {
  if (!/^[a-z]{4,30}$/.test(form)) return form;
  return stemmer(form.replace(/(?<=duc)tions?$|(?<=sol)utions?$/, (ending) => (ending[0] === "u" ? "ve" : "e")));
}
