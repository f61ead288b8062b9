// Prints a game's associations: tsx bench/search/fit-associations.ts CORPUS QUERIES > data/GAME/associations.txt
// Each pair of a question's term and a passage's term gets a weight, which makes up for what the signals miss.
import { addToGroup } from "../../base/grouped.js";
import { WEIGHT_UNIT } from "../../rules-index/search/associations.js";
import { WEIGHTS } from "../../rules-index/search/weights.js";
import { crossValidated, type Example, examplesOf, slopesOf, weighed } from "./fitting.js";

/** Few small steps, so that no pair learns much from one query. */
const ROUNDS = 4;
const RATE = 0.015;
/** Nearly all pairs end up weaker than this, and are left out. */
const WEAKEST = 0.02;
/** A prime, which spreads out neighbouring queries: they are often about one topic. */
const STRIDE = 7919;

interface Paired extends Example {
  /** By passage: its merit from the signals, and the numbers of its pairs. */
  merits: number[];
  pairs: Uint32Array[];
}

const numbers = new Map<string, number>();
function numberOf(pair: string): number {
  if (!numbers.has(pair)) numbers.set(pair, numbers.size);
  return numbers.get(pair) ?? 0;
}

const examples = (await examplesOf(process.argv[2] ?? "", process.argv[3] ?? "")).map(
  (example): Paired => ({
    ...example,
    merits: example.passages.map(({ signals }) => weighed(signals, Object.values(WEIGHTS))),
    pairs: example.passages.map(({ terms }) =>
      Uint32Array.from(
        [...example.pulling.terms].flatMap((asked) => terms.map((term) => numberOf(`${asked}\t${term}`))),
      ),
    ),
  }),
);

const meritsBy =
  (weights: Float64Array) =>
  ({ merits, pairs, pulling }: Paired): number[] =>
    pairs.map((held, i) => held.reduce((sum, pair) => sum + (weights[pair] ?? 0) * pulling.share, merits[i] ?? 0));

function learn(some: readonly Paired[]): Float64Array {
  const weights = new Float64Array(numbers.size);
  for (let step = 0; step < ROUNDS * some.length; step++) {
    const example = some[(step * STRIDE) % some.length];
    if (!example) break;
    for (const [i, slope] of slopesOf(example, meritsBy(weights)(example)).entries()) {
      for (const pair of example.pairs[i] ?? [])
        weights[pair] = (weights[pair] ?? 0) + RATE * slope * example.pulling.share;
    }
  }
  return weights.map((weight) => (Math.abs(weight) < WEAKEST ? 0 : weight));
}

const fitted = learn(examples);
const lines = new Map<string, { term: string; weight: number }[]>();
for (const [pair, number] of numbers) {
  const [asked = "", term = ""] = pair.split("\t");
  const weight = Math.round((fitted[number] ?? 0) / WEIGHT_UNIT);
  // A quoted wording is a term with spaces or quotes in it, which a line cannot hold.
  if (weight !== 0 && !pair.includes('"')) addToGroup(lines, asked, { term, weight });
}
console.log("# Written by bench/search/fit-associations.ts from model-labelled questions. docs/search.md explains it.");
for (const [asked, answers] of [...lines].sort(([a], [b]) => (a < b ? -1 : 1))) {
  const strongestFirst = answers.sort((a, b) => b.weight - a.weight);
  console.log(`${asked}: ${strongestFirst.map(({ term, weight }) => `${term} ${weight}`).join(", ")}`);
}
console.error(`Without them: ${crossValidated(examples, () => (example) => example.merits)}`);
console.error(`Cross-validated: ${crossValidated(examples, (some) => meritsBy(learn(some)))}`);
