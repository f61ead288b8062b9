import { Associations } from "./associations.js";
import { Citations } from "./citations.js";
import { Corpus } from "./corpus.js";
import { Entries } from "./entries.js";
import { Lexicon } from "./lexicon.js";
import { mineVocabulary } from "./mined.js";
import type { Pace } from "./pace.js";
import { Postings } from "./postings.js";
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
  lexicon: Lexicon;
  associations: Associations;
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

  return {
    corpus,
    postings,
    entries,
    citations,
    traitsOf: traitReader(corpus),
    vocabularies,
    lexicon: new Lexicon(corpus, postings, entries, vocabularies),
    associations: new Associations(corpus, vocabularies),
  };
}
