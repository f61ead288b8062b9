import { grouped } from "../../../base/grouped.js";
import { type Word, wordsOf } from "../../../base/words.js";
import type { Archive, OtherWordings, Wording } from "../../../community/precedent/query.js";
import type { Library } from "../../../rules-index/library/library.js";
import { loadVocabulary, type Saying, type Vocabulary } from "../../../rules-index/search/vocabulary.js";
import type { Context } from "../../framework/command.js";
import { serverOf } from "../place.js";

/** What else a run of `length` words can be called. */
type Reading = Omit<Wording, "typed"> & { length: number };

const byFirstMeantTerm = new WeakMap<Vocabulary, Map<string | undefined, Saying[]>>();

/** The sayings whose meaning is spelt out by the terms from `start` on. */
function meaning(vocabulary: Vocabulary, terms: readonly string[], start: number): Saying[] {
  const index = byFirstMeantTerm.get(vocabulary) ?? grouped(vocabulary.sayings, ({ meantTerms }) => meantTerms[0]);
  byFirstMeantTerm.set(vocabulary, index);
  const sayings = index.get(terms[start]) ?? [];
  return sayings.filter(({ meantTerms }) => meantTerms.every((term, i) => term === terms[start + i]));
}

function readingAs({ kind, said }: Saying, length: number): Reading {
  return { length, kind: kind === "nickname" ? kind : "synonym", other: said.map(({ form }) => form).join(" ") };
}

/** Both ways round, since a ruling is in players' words as often as in the book's. */
function readingsAt(vocabulary: Vocabulary, text: string, words: readonly Word[], start: number): Reading[] {
  const inCapitals = /^[A-Z]{2}/.test(text.slice(words[start]?.start));
  const said = vocabulary.at(words, start).filter((saying) => saying.meant && (inCapitals || !saying.inCapitals));
  const terms = words.map(({ term }) => term);
  return [
    ...said.flatMap((saying): Reading[] => {
      const { kind, meant, meantTerms } = saying;
      const { length } = saying.said;
      // Nicknames of one thing stand for each other. Two synonyms of one word need not.
      if (kind !== "nickname") return [{ length, kind: "synonym", other: meant }];
      const alike = meaning(vocabulary, meantTerms, 0).filter((other) => other.kind === kind && other.meant === meant);
      return [{ length, kind: "name", other: meant }, ...alike.map((other) => readingAs(other, length))];
    }),
    ...meaning(vocabulary, terms, start).map((saying) => readingAs(saying, saying.meantTerms.length)),
  ];
}

/** Reads a text through a game's word lists, which the search of its rules uses too. */
export function otherWordingsIn(library: Library): OtherWordings {
  return (game, text) => {
    const vocabularies = library.wordListsOf(game).map(loadVocabulary);
    const words = wordsOf(text);
    const wordings: Wording[] = [];
    for (let start = 0; start < words.length; ) {
      const readings = vocabularies.flatMap((vocabulary) => readingsAt(vocabulary, text, words, start));
      // The longest alone, or the "grav" of "grav rift" would be read as a name of its own.
      const longest = Math.max(1, ...readings.map(({ length }) => length));
      const typed = words.slice(start, start + longest).map(({ term }) => term);
      for (const { length, ...reading } of readings) if (length === longest) wordings.push({ ...reading, typed });
      start += longest;
    }
    return wordings;
  };
}

export function archiveOf(context: Context): Archive {
  return { server: serverOf(context), otherWordings: otherWordingsIn(context.app.library) };
}
