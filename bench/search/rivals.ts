import Sqlite from "better-sqlite3";
import Fuse from "fuse.js";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { foldedWords } from "../../base/fold.js";
import { passageSpans } from "../../rules-index/search/passages.js";
import { Tree } from "../../rules-index/search/tree.js";
import type { Section } from "../../rules-index/section.js";

export interface Found {
  section: Section;
  passage: string;
}
export type Searcher = (query: string, limit: number) => Found[];

const STOP_WORDS = new Set(
  `a an and are as at be but by can do does for from has have how i if in into is it its me my of on or so that the their
  them then there they this to was we what when where which who will with you your`.split(/\s+/),
);

const contentWords = (query: string): string[] => foldedWords(query).filter((word) => !STOP_WORDS.has(word));

/** The usual libraries, each with its headings as a field, no stop words, and the best settings of a small grid. */
export function rivalsOn(sections: readonly Section[]): Record<string, Searcher> {
  const tree = new Tree(sections);
  const passages = sections.flatMap((section, place) =>
    (section.kind === "matter" ? [] : passageSpans(section)).map(({ start, end }) => ({
      section,
      passage: section.text.slice(start, end),
      title: [...tree.trail(place), section.title ?? ""].join(" "),
    })),
  );
  const byId = (ids: number[]): Found[] => ids.flatMap((id) => passages[id] ?? []);

  const fuse = new Fuse(passages, {
    keys: ["title", "passage"],
    ignoreLocation: true,
    fieldNormWeight: 0,
    threshold: 0.25,
    useTokenSearch: true,
  });

  const miniSearch = new MiniSearch({
    fields: ["title", "passage"],
    processTerm: (term) => (STOP_WORDS.has(term.toLowerCase()) ? null : stemmer(term)),
    searchOptions: { boost: { title: 2 }, fuzzy: (term) => term.length > 3 && 0.3, prefix: (term) => term.length > 3 },
  });
  miniSearch.addAll(passages.map(({ title, passage }, id) => ({ id, title, passage })));

  const sqlite = new Sqlite(":memory:");
  sqlite.exec("CREATE VIRTUAL TABLE passages USING fts5(title, passage, tokenize = 'porter unicode61')");
  const insert = sqlite.prepare("INSERT INTO passages (rowid, title, passage) VALUES (?, ?, ?)");
  for (const [id, { title, passage }] of passages.entries()) insert.run(BigInt(id), title, passage);
  const select = sqlite
    .prepare<[string, number], number>(
      "SELECT rowid FROM passages WHERE passages MATCH ? ORDER BY bm25(passages, 2, 1) LIMIT ?",
    )
    .pluck();

  return {
    MiniSearch: (query, limit) =>
      byId(
        miniSearch
          .search(query)
          .slice(0, limit)
          .map(({ id }) => id),
      ),
    "SQLite FTS5": (query, limit) => {
      const terms = contentWords(query).map((word) => `"${word}"`);
      return terms.length > 0 ? byId(select.all(terms.join(" OR "), limit)) : [];
    },
    "Fuse.js": (query, limit) => fuse.search(contentWords(query).join(" "), { limit }).map(({ item }) => item),
  };
}
