import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { singular } from "../../base/english.js";
import { readDataFile } from "../../base/game-data.js";
import { termsOf, type Word, wordsOf } from "../../base/words.js";
import { type AssociationList, readAssociations } from "./associations.js";
import { Shelves } from "./shelves.js";

const MOST_SAYINGS_A_WORD = 200;

const phrase = z.union([z.string(), z.number().transform(String)]);
const phrases = z
  .union([phrase.transform((text) => text.split(",")), z.array(phrase)])
  .transform((list) => list.map((text) => text.trim()).filter(Boolean));
const vocabularyFile = z
  .strictObject({
    nicknames: z.record(z.string(), phrases).nullish(),
    synonyms: z.record(z.string(), phrases).nullish(),
    filler: phrases.nullish(),
    associations: z.string().nullish(),
  })
  .nullable();

export type Spoken = Pick<Word, "form" | "term">;

/** Something that players say, and what a book would say instead. */
export interface Saying {
  kind: "nickname" | "initials" | "synonym" | "filler";
  said: Spoken[];
  /** Whether it counts only when typed in capitals, because it is also a word: "SO". */
  inCapitals: boolean;
  /** The book's wording; empty for filler. */
  meant: string;
  meantTerms: string[];
}

export class Vocabulary {
  readonly sayings: Saying[] = [];
  readonly nicknames: Saying[] = [];
  /** Every word that it knows, so that a misspelt one can be repaired. */
  readonly forms = new Set<string>();
  associations: AssociationList = new Map();
  readonly #byFirstTerm = new Shelves<Saying>();

  add(kind: Saying["kind"], said: string, meant = ""): void {
    const last = this.sayings.at(-1);
    const saying = {
      kind,
      said: wordsOf(said),
      inCapitals: /^[A-Z]{2,}s?$/.test(said),
      meant,
      meantTerms: last?.meant === meant ? last.meantTerms : termsOf(meant),
    };
    const first = saying.said[0]?.term;
    if (first === undefined || this.startingWith(first).length === MOST_SAYINGS_A_WORD) return;
    this.#byFirstTerm.add(first, saying);
    this.sayings.push(saying);
    if (kind === "nickname") this.nicknames.push(saying);
    if (kind !== "initials") for (const { form } of saying.said) this.forms.add(form);
  }

  /** The sayings that start at one word of a text. */
  at(words: readonly Spoken[], start: number): Saying[] {
    return this.startingWith(words[start]?.term ?? "").filter((saying) => isSaidAt(saying, words, start));
  }

  startingWith(term: string): readonly Saying[] {
    return this.#byFirstTerm.get(term);
  }
}

export function isSaidAt({ said }: Saying, words: readonly Spoken[], start: number): boolean {
  return start + said.length <= words.length && said.every((word, i) => stands(words[start + i], word));
}

/** A listed "kill" covers "kills" and "killed", but a listed "building" does not cover "build". */
function stands(typed: Spoken | undefined, listed: Spoken): boolean {
  if (typed === undefined) return false;
  if (typed.form === listed.form) return true;
  if (typed.term !== listed.term) return false;
  return listed.term === listed.form || (singular(listed.form) === listed.form && !/(?:ed|ing)$/.test(listed.form));
}

const loaded = new Map<string, { version: string; vocabulary: Vocabulary }>();

/** A vocabulary file, shared by every finder until the file changes. A file that does not exist is an empty one. */
export function loadVocabulary(path: string): Vocabulary {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return new Vocabulary();
  const version = `${stats.mtimeMs} ${stats.size}`;
  const known = loaded.get(path);
  if (known?.version === version) return known.vocabulary;

  const file = readDataFile(path, vocabularyFile);
  const vocabulary = new Vocabulary();
  for (const [kind, table] of [
    ["nickname", file?.nicknames],
    ["synonym", file?.synonyms],
  ] as const) {
    for (const [meant, sayings] of Object.entries(table ?? {})) {
      for (const said of sayings) vocabulary.add(kind, said, meant);
    }
  }
  for (const said of file?.filler ?? []) vocabulary.add("filler", said);
  if (file?.associations) vocabulary.associations = readAssociations(resolve(dirname(path), file.associations));
  loaded.set(path, { version, vocabulary });
  return vocabulary;
}
