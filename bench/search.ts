// Search beside Fuse.js, MiniSearch and FTS5, on the same passages and queries: npm run bench [-- CORPUS QUERIES]
// CORPUS is anything that `import` reads. docs/search.md describes QUERIES and the method.
import { pathToFileURL } from "node:url";
import { packagePath } from "../base/package-path.js";
import type { Finder } from "../rules-index/search/types.js";
import type { Section } from "../rules-index/section.js";
import { rivalsOn, type Searcher } from "./search/rivals.js";
import { type LabelledQuery, loadWorkload } from "./search/workload.js";

// The built product, since tsx wraps every inner function and so slows the sources down.
const { buildFinder }: typeof import("../rules-index/search/finder.js") = await import(
  pathToFileURL(packagePath("dist", "rules-index", "search", "finder.js")).href
);

const LIMIT = 10;
const SUGGESTIONS = 25;
/** A searcher that is quick enough is run this many times over, and each query's best time is kept. */
const ROUNDS = 25;
const SLOW_ROUND_MS = 3000;

const given = process.argv.slice(2);
if (given.length !== 0 && given.length !== 2) {
  console.error("Give a corpus and a file of queries, or nothing: npm run bench -- CORPUS QUERIES");
  process.exit(2);
}
const [corpus = packagePath("data", "ti4", "digest"), queriesFile = packagePath("bench", "search", "ti4.jsonl")] =
  given;
const { sections, queries, vocabularyFiles, isRight } = await loadWorkload(corpus, queriesFile);
const texts = queries.map(({ query }) => query);

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

function measure<Result>(
  inputs: readonly string[],
  run: (input: string) => Result,
): { results: Result[]; times: number[] } {
  const results: Result[] = [];
  const times: number[][] = inputs.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    const roundStart = performance.now();
    for (const [i, input] of inputs.entries()) {
      const start = performance.now();
      results[i] = run(input);
      times[i]?.push(performance.now() - start);
    }
    if (performance.now() - roundStart > SLOW_ROUND_MS) break;
  }
  return { results, times: times.map((rounds) => Math.min(...rounds)) };
}

function quality(ranks: readonly number[], counts: (query: LabelledQuery) => boolean): string {
  const counted = ranks.filter((_, i) => queries[i] && queries[i].kind !== "none" && counts(queries[i]));
  const within = (k: number): string =>
    ((100 * counted.filter((rank) => rank > 0 && rank <= k).length) / counted.length).toFixed(1);
  return `${within(1)} / ${within(5)} of ${counted.length}`;
}

function medianOf(finder: Finder): number {
  return quantile(measure(texts, (text) => finder.search(text, LIMIT)).times, 0.5);
}

/** The book ten times over, so that every word is in ten times as many passages: the worst case. */
function tenTimes(book: readonly Section[]): Section[] {
  return Array.from({ length: 10 }, (_, copy) =>
    book.map((section) => ({
      ...section,
      id: section.id + copy * book.length,
      parentId: section.parentId === null ? null : section.parentId + copy * book.length,
    })),
  ).flat();
}

const buildStart = performance.now();
const finder = await buildFinder(sections, vocabularyFiles);
const built = `built in ${(performance.now() - buildStart).toFixed(0)} ms, about ${(finder.bytes / 1e6).toFixed(1)} MB`;
console.log(`${sections.length} sections, ${queries.length} queries; ${built}`);

const searchers: Record<string, Searcher> = {
  tablejudge: (query, limit) => finder.search(query, limit).hits,
  ...rivalsOn(sections),
};
const table: Record<string, Record<string, string | number>> = {};
let ownMedian: number | undefined;
for (const [name, searcher] of Object.entries(searchers)) {
  const { results, times } = measure(texts, (text) => searcher(text, LIMIT));
  const ranks = queries.map(
    (query, i) => 1 + (results[i] ?? []).findIndex((hit) => isRight(query, hit.section, hit.passage)),
  );
  const offTopic = results.filter((_, i) => queries[i]?.kind === "none");
  const median = quantile(times, 0.5);
  ownMedian ??= median;
  table[name] = {
    "first / top five, %": quality(ranks, () => true),
    ...(queries.some(({ heldOut }) => heldOut) && { "held out": quality(ranks, ({ heldOut }) => heldOut) }),
    declined: `${offTopic.filter(({ length }) => length === 0).length} of ${offTopic.length}`,
    "median, ms": Number(median.toFixed(2)),
    "p99, ms": Number(quantile(times, 0.99).toFixed(1)),
    "× ours": Number((median / ownMedian).toFixed(1)),
  };
}
console.table(table);

const names = sections.flatMap(({ title, address }) => [title ?? address]);
const sampled = names.filter((_, i) => i % Math.ceil(names.length / 150) === 0);
const keystrokes = [
  ...sampled,
  ...sampled.map((name) => name.replace(/(?<=^..)(.)(.)/, "$2$1")),
  ...texts.slice(0, 50),
].flatMap((text) => [...text.slice(0, 25)].map((_, typed) => text.slice(0, typed + 1)));
const completions = measure(keystrokes, (typed) => finder.complete(typed, SUGGESTIONS)).times;
const [middle, worst] = [0.5, 0.99].map((share) => quantile(completions, share).toFixed(2));
console.log(`Autocomplete, ${keystrokes.length} keystrokes: median ${middle} ms, p99 ${worst} ms`);

const alone = medianOf(finder);
const games = [finder];
while (games.length < 10) games.push(await buildFinder(sections, vocabularyFiles));
for (const game of games) game.search(texts[0] ?? "", LIMIT);
console.log(`With ${games.length} games loaded, a search takes ${(medianOf(finder) / alone).toFixed(2)} times as long`);
const longer = await buildFinder(tenTimes(sections), vocabularyFiles);
console.log(`In a book ten times as long, it takes ${(medianOf(longer) / alone).toFixed(2)} times as long`);
