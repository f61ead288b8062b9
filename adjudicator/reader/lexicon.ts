import { z } from "zod";
import { editDistance } from "../../base/edit-distance.js";
import { everydayRate } from "../../base/everyday.js";
import { readDataFile } from "../../base/game-data.js";
import { addToGroup } from "../../base/grouped.js";
import { memoised } from "../../base/memoised.js";
import { packagePath } from "../../base/package-path.js";
import { Paraphrases } from "./paraphrases.js";
import { stemOf, type Token, tokenise } from "./tokens.js";

/** Kind, then name, then the other ways to say it. The name is itself a way to say it, unless it starts with `_`. */
const termTable = z.record(z.string(), z.record(z.string(), z.array(z.string()))).default({});

const wordingSchema = z.strictObject({
  /** A reading must account for each of these that a question holds. */
  terms: termTable,
  /** These need accounting for in the question's main clause and where negated, but not where they only set the scene. */
  context: termTable,
  /** These can be read too, but need accounting for only where they are negated. */
  background: termTable,
  /** Ordinary words that change no ruling, parted by spaces. */
  filler: z.string().default(""),
  /** Plain words, and then the shorthand and idioms that mean just the same. Those under "" say nothing. */
  paraphrases: z.record(z.string(), z.array(z.string())).default({}),
  /** The addresses to show for a term's name when there is no ruling, the likeliest first. */
  topics: z.record(z.string(), z.array(z.string())).default({}),
});

export type Wording = z.input<typeof wordingSchema>;

export interface Meaning {
  kind: string;
  name: string;
  background: boolean;
  context?: boolean;
}

interface Phrase {
  tokens: Token[];
  meaning: Meaning;
}

/** A wrong guess at one of these would turn a question round, so only their surest slips are mended. */
const NEVER_GUESSED = new Set(["negation", "prevent", "modifier", "unsure"]);

/** Uses in a million words from which a word is taken to be meant, however near it is to a term. */
const REAL_WORD_RATE = 0.1;

/** A shorter word is one letter away from too many others. */
const LONG_WORD = 5;

/** The slips that leave a short word recognisable: two letters swapped, or a silent "e" left off. */
function slipsOf(word: string): string[] {
  if (!/^[a-z]{3,}$/.test(word)) return [];
  const swaps = [...word.slice(1)].map((letter, i) => word.slice(0, i) + letter + word[i] + word.slice(i + 2));
  return /...e$/.test(word) ? [...swaps, word.slice(0, -1)] : swaps;
}

function addToSet(sets: Map<string, Set<string>>, key: string, word: string): void {
  sets.set(key, (sets.get(key) ?? new Set<string>()).add(word));
}

/** The word itself or an inflection of it. Sharing a stem is not enough: "Sam" is no form of "same", nor "Al" of "all". */
function isFormOf(typed: Token | undefined, known: Token): boolean {
  return typed?.stem === known.stem && ![`${typed.word}e`, `${typed.word}l`].includes(known.word);
}

export function readWording(path: string): Wording {
  return readDataFile(path, wordingSchema);
}

/** The words that a game's questions are made of: tabletop talk in general, and its own on top. */
export class Lexicon {
  private readonly phrasesByFirstStem = new Map<string, Phrase[]>();
  private readonly termWordsByInitial = new Map<string, Set<string>>();
  private readonly fillersByInitial = new Map<string, Set<string>>();
  private readonly shortWordsBySlip = new Map<string, Set<string>>();
  private readonly knownStems = new Set<string>();
  private readonly fillersByStem = new Map<string, Token[]>();
  private readonly repaired = memoised((word) => this.nearestWord(word), 1000);
  private readonly paraphrases = new Paraphrases();
  readonly topics = new Map<string, string[]>();

  constructor(...wordings: Wording[]) {
    for (const wording of [readWording(packagePath("data", "wording.yaml")), ...wordings]) {
      const { terms, context, background, filler, paraphrases, topics } = wordingSchema.parse(wording);
      this.addTerms(terms, { background: false });
      this.addTerms(context, { background: false, context: true });
      this.addTerms(background, { background: true });
      for (const [plain, phrases] of Object.entries(paraphrases)) {
        for (const phrase of phrases) this.paraphrases.add(phrase, plain);
      }
      for (const [name, addresses] of Object.entries(topics)) this.topics.set(name, addresses);
      for (const word of tokenise(filler, { quoted: false })) {
        addToGroup(this.fillersByStem, word.stem, word);
        this.addSpelling(word.word, this.fillersByInitial);
      }
    }
  }

  private addTerms(table: z.output<typeof termTable>, standing: Omit<Meaning, "kind" | "name">): void {
    for (const [kind, names] of Object.entries(table)) {
      for (const [key, others] of Object.entries(names)) {
        const meaning = { kind, name: key.replace(/^_/, ""), ...standing };
        for (const phrase of key.startsWith("_") ? others : [key, ...others]) this.addPhrase(phrase, meaning);
      }
    }
  }

  private addPhrase(phrase: string, meaning: Meaning): void {
    const tokens = tokenise(phrase, { quoted: false });
    const first = tokens[0]?.stem;
    if (first === undefined) return;
    addToGroup(this.phrasesByFirstStem, first, { tokens, meaning });
    for (const { word, stem } of tokens) {
      this.addSpelling(word, NEVER_GUESSED.has(meaning.kind) ? undefined : this.termWordsByInitial);
      this.knownStems.add(stem);
    }
  }

  private addSpelling(word: string, byInitial?: Map<string, Set<string>>): void {
    if (byInitial && word.length > 3) addToSet(byInitial, word.charAt(0), word);
    if (word.length < LONG_WORD) for (const slip of slipsOf(word)) addToSet(this.shortWordsBySlip, slip, word);
  }

  inPlainWords(tokens: readonly Token[]): Token[] {
    return this.paraphrases.apply(tokens, (start, end) =>
      tokens.slice(0, start + 1).some((_, at) => {
        const length = this.match(tokens, at)?.length ?? 0;
        return at + length >= end && length > end - start;
      }),
    );
  }

  isFiller(token: Token): boolean {
    return this.fillersByStem.get(token.stem)?.some((filler) => isFormOf(token, filler)) ?? false;
  }

  /** The known word that a misspelling stands for, where only one is near enough. */
  repair({ raw, word, stem, kind }: Token): string | undefined {
    // "Blu" is the stem of "blue", and still no word.
    const isBareStem = this.shortWordsBySlip.get(word)?.has(`${word}e`);
    const isKnown = (this.knownStems.has(stem) || this.fillersByStem.has(stem)) && !isBareStem;
    if (kind !== "word" || isKnown) return undefined;
    const meant = this.repaired(word);
    // A word with a capital may be a name, so it takes a long term to overrule that.
    const isTerm = meant !== undefined && word.length >= LONG_WORD && this.knownStems.has(stemOf(meant));
    return isTerm || raw === word ? meant : undefined;
  }

  private nearestWord(word: string): string | undefined {
    const near = word.length < LONG_WORD ? [...(this.shortWordsBySlip.get(word) ?? [])] : this.nearLongWords(word);
    return new Set(near.map(stemOf)).size === 1 && everydayRate(word) < REAL_WORD_RATE ? near[0] : undefined;
  }

  private nearLongWords(word: string): string[] {
    const within = (distance: number, byInitial: Map<string, Set<string>>): string[] =>
      [...(byInitial.get(word.charAt(0)) ?? [])].filter((known) => editDistance(word, known, distance) <= distance);
    const closest = within(1, this.termWordsByInitial);
    const terms = closest.length || word.length < 9 ? closest : within(2, this.termWordsByInitial);
    return terms.length ? terms : within(1, this.fillersByInitial);
  }

  /** The longest phrase that starts at `at`. An exact spelling beats an inflected one: "Binding" is not "Bind". */
  match(tokens: readonly Token[], at: number): { length: number; meanings: Meaning[] } | undefined {
    const matching = (this.phrasesByFirstStem.get(tokens[at]?.stem ?? "") ?? []).filter((phrase) =>
      phrase.tokens.every((word, i) => isFormOf(tokens[at + i], word)),
    );
    if (!matching.length) return undefined;
    const length = Math.max(...matching.map((phrase) => phrase.tokens.length));
    const longest = matching.filter((phrase) => phrase.tokens.length === length);
    const exact = longest.filter((phrase) => phrase.tokens.every(({ word }, i) => tokens[at + i]?.word === word));
    return { length, meanings: [...new Set((exact.length ? exact : longest).map(({ meaning }) => meaning))] };
  }
}
