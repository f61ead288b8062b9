// Prints the weights of rules-index/search/weights.ts: tsx bench/search/fit-weights.ts CORPUS QUERIES [CORPUS QUERIES]...
// It makes a right passage as likely as it can under a softmax over each shortlist. Held-out queries are not used.
import { Matcher } from "../../rules-index/search/matcher.js";
import { Pace } from "../../rules-index/search/pace.js";
import { readQuery } from "../../rules-index/search/query.js";
import { retrieve } from "../../rules-index/search/retrieve.js";
import { buildSearchIndex } from "../../rules-index/search/search-index.js";
import { SignalReader, type Signals } from "../../rules-index/search/signals.js";
import { Tree } from "../../rules-index/search/tree.js";
import { WEIGHTS } from "../../rules-index/search/weights.js";
import { loadWorkload } from "./workload.js";

const STEPS = 1500;
const RATE = 1.5;
/** Pulls every weight towards zero, so that none leans on a few queries. */
const SHRINKAGE = 0.002;
/** Keeps a query that the weights cannot help from bending them. */
const FLOOR = 0.003;

const signals = Object.keys(WEIGHTS) as (keyof Signals)[];
const shortlists: { values: number[]; right: boolean }[][] = [];
for (let at = 2; at < process.argv.length; at += 2) {
  const [corpus = "", queriesFile = ""] = process.argv.slice(at);
  const { sections, queries, vocabularyFiles, isRight } = await loadWorkload(corpus, queriesFile);
  const index = await buildSearchIndex(new Tree(sections), vocabularyFiles, new Pace());
  for (const labelled of queries.filter(({ heldOut }) => !heldOut)) {
    const query = readQuery(index, labelled.query, false);
    const { shortlist } = retrieve(index, query, 1);
    const reader = new SignalReader(index, query, new Matcher(query.ideas), shortlist);
    const rows = shortlist.map((candidate) => {
      const read = reader.read(candidate);
      const text = index.corpus.textOf(index.corpus.passage(candidate.passage));
      return {
        values: signals.map((name) => read[name]),
        right: isRight(labelled, index.corpus.sectionOf(candidate.passage), text),
      };
    });
    if (rows.some(({ right }) => right)) shortlists.push(rows);
  }
}

let weights = signals.map(() => 0);
for (let step = 0; step < STEPS; step++) {
  const slope = weights.map((weight) => -SHRINKAGE * weight);
  for (const rows of shortlists) {
    const odds = rows.map(({ values }) =>
      Math.exp(values.reduce((sum, value, i) => sum + value * (weights[i] ?? 0), 0)),
    );
    const all = odds.reduce((sum, one) => sum + one, 0);
    const rightOdds = odds.reduce((sum, one, row) => sum + (rows[row]?.right ? one : 0), 0);
    const trust = rightOdds / (rightOdds + FLOOR * all) / shortlists.length;
    rows.forEach(({ values, right }, row) => {
      const pull = trust * (odds[row] ?? 0) * (Number(right) / rightOdds - 1 / all);
      for (let i = 0; i < values.length; i++) slope[i] = (slope[i] ?? 0) + pull * (values[i] ?? 0);
    });
  }
  weights = weights.map((weight, i) => weight + RATE * (slope[i] ?? 0));
}
console.log(`// From ${shortlists.length} queries.`);
for (const [i, name] of signals.entries()) console.log(`  ${name}: ${Number(weights[i]?.toFixed(2))},`);
