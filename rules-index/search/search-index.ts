import { stemmer } from "stemmer";
import { Citations } from "./citations.js";
import { Corpus } from "./corpus.js";
import { Entries } from "./entries.js";
import { mineVocabulary } from "./mined.js";
import type { Pace } from "./pace.js";
import { Postings } from "./postings.js";
import { Spellings } from "./spelling.js";
import { type Traits, traitReader } from "./traits.js";
import type { Tree } from "./tree.js";
import { loadVocabulary, type Vocabulary } from "./vocabulary.js";

/** All that search knows about one game. */
export interface SearchIndex {
  corpus: Corpus;
  postings: Postings;
  entries: Entries;
  citations: Citations;
  traitsOf: (passage: number) => Traits;
  vocabularies: Vocabulary[];
  /** The words of the books and of the vocabularies. */
  spellings: Spellings;
  /** The terms that derive from one root, such as "activate" and "activation". */
  families: Map<string, number[]>;
  isEnglish: boolean;
}

export async function buildSearchIndex(
  tree: Tree,
  vocabularyFiles: readonly string[],
  pace: Pace,
): Promise<SearchIndex> {
  const vocabularies: Vocabulary[] = [];
  for (const path of vocabularyFiles) {
    vocabularies.push(loadVocabulary(path));
    await pace.breathe();
  }
  const corpus = await Corpus.build(tree, pace);
  const postings = await Postings.build(corpus, pace);
  const entries = await Entries.build(corpus, pace);
  const citations = await Citations.build(corpus, pace);
  vocabularies.push(await mineVocabulary(corpus, pace));

  const families = new Map<string, number[]>();
  await pace.each(corpus.forms, ([form, term]) => {
    const root = rootOf(form);
    const family = families.get(root) ?? [];
    if (!family.includes(term)) families.set(root, [...family, term]);
  });
  const spellings = new Spellings(
    new Set([...corpus.forms.keys(), ...vocabularies.flatMap(({ forms }) => [...forms])]),
  );
  const isEnglish = postings.count(corpus.numberOf("the")) >= corpus.passages.length / 10;
  return {
    corpus,
    postings,
    entries,
    citations,
    traitsOf: traitReader(corpus),
    vocabularies,
    spellings,
    families,
    isEnglish,
  };
}

/** Porter's stem, which leaves "production" apart from "produce" and "resolution" from "resolve" unless helped. */
export function rootOf(form: string): string {
  if (!/^[a-z]{4,30}$/.test(form)) return form;
  return stemmer(form.replace(/(?<=duc)tions?$|(?<=sol)utions?$/, (ending) => (ending[0] === "u" ? "ve" : "e")));
}
