import type { Section } from "../section.js";
import { Completer } from "./complete.js";
import { listNames, listNicknames } from "./name-list.js";
import { NameFinder } from "./named.js";
import { Pace } from "./pace.js";
import { search } from "./search.js";
import { buildSearchIndex } from "./search-index.js";
import { Tree } from "./tree.js";
import type { Finder } from "./types.js";

/** Measured on real books, once many searches have been made; the sections themselves are not counted. */
const BYTES = { token: 12, term: 700, section: 900, name: 600 };
/** How many passages stand in for the nearest names, where no name is near. */
const NEAREST_PASSAGES = 3;

/**
 * Builds the finder for everything on show in one game: documents one after another, each in reading order.
 * It yields to the event loop as it goes. Throws a `Failure` if a vocabulary file is malformed.
 */
export async function buildFinder(sections: readonly Section[], vocabularyFiles: readonly string[]): Promise<Finder> {
  const pace = new Pace();
  const tree = new Tree(sections);
  const index = await buildSearchIndex(tree, vocabularyFiles, pace);
  const names = await listNames(tree, pace);
  const nicknames = listNicknames(index.vocabularies);
  const nameFinder = await NameFinder.build(index.corpus, names, nicknames, pace);
  const completer = await Completer.build(tree, names, nicknames, pace);
  return {
    search: (query, limit, options) => search(index, query, limit, options?.lenient ?? false),
    named(name) {
      const match = nameFinder.find(name);
      if (match.kind !== "none" || match.nearest.length > 0 || !/\p{L}{2}/u.test(name)) return match;
      return { kind: "none", nearest: search(index, name, NEAREST_PASSAGES, false).hits.map(({ section }) => section) };
    },
    complete: (typed, limit) => completer.complete(typed, limit),
    bytes:
      index.postings.bytes +
      BYTES.token * index.corpus.bodies.size +
      BYTES.term * index.corpus.tokenCount +
      BYTES.section * sections.length +
      BYTES.name * names.length,
  };
}
