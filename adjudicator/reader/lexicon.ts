import { z } from "zod";
import { readDataFile } from "../../base/game-data.js";
import { addToGroup } from "../../base/grouped.js";
import { packagePath } from "../../base/package-path.js";
import { LONG_WORD, Misspellings } from "./misspellings.js";
import { Paraphrases } from "./paraphrases.js";
import { stemOf, type Token, tokenise } from "./tokens.js";

/** Kind, then name, then the other ways to say it. The name is itself a way to say it, unless it starts with `_`. */
const termTable = z.record(z.string(), z.record(z.string(), z.array(z.string()))).default({});

/** Kinds or names of a lexicon, any of which will do, as a data file writes them: "flip | leave". */
export const anyOf = z.string().transform((terms) => terms.split(/\s*\|\s*/));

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

/** A wrong guess at one of these would turn a question round. */
const NEVER_GUESSED = new Set(["negation", "prevent", "modifier", "unsure"]);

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
  private readonly knownStems = new Set<string>();
  private readonly fillersByStem = new Map<string, Token[]>();
  private readonly misspellings = new Misspellings();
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
        this.misspellings.add(word.word, "filler");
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
      this.misspellings.add(word, NEVER_GUESSED.has(meaning.kind) ? "risky" : "term");
      this.knownStems.add(stem);
    }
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
    const isKnown = (this.knownStems.has(stem) || this.fillersByStem.has(stem)) && !this.misspellings.isBareStem(word);
    if (kind !== "word" || isKnown) return undefined;
    const meant = this.misspellings.meantBy(word);
    // A word with a capital may be a name, so it takes a long term to overrule that.
    const isTerm = meant !== undefined && word.length >= LONG_WORD && this.knownStems.has(stemOf(meant));
    return isTerm || raw === word ? meant : undefined;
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
