// Prints the weights of rules-index/search/weights.ts: tsx bench/search/fit-weights.ts CORPUS QUERIES [CORPUS QUERIES]...
// They serve every book, so they are fitted without any game's associations.
import { WEIGHTS } from "../../rules-index/search/weights.js";
import { crossValidated, type Example, examplesOf, slopesOf, weighed } from "./fitting.js";

const STEPS = 200;
const RATE = 2;
const MOMENTUM = 0.9;
/** Pulls every weight towards zero, so that none leans on a few queries. */
const SHRINKAGE = 0.001;

const meritsBy =
  (weights: readonly number[]) =>
  ({ passages }: Example): number[] =>
    passages.map(({ signals }) => weighed(signals, weights));

function learn(examples: readonly Example[]): number[] {
  let weights = Object.keys(WEIGHTS).map(() => 0);
  let velocity = [...weights];
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map((weight) => -SHRINKAGE * weight);
    for (const example of examples) {
      const slopes = slopesOf(example, meritsBy(weights)(example));
      example.passages.forEach(({ signals }, row) => {
        const pull = (slopes[row] ?? 0) / examples.length;
        for (let i = 0; i < signals.length; i++) slope[i] = (slope[i] ?? 0) + pull * (signals[i] ?? 0);
      });
    }
    velocity = velocity.map((speed, i) => MOMENTUM * speed + RATE * (slope[i] ?? 0));
    weights = weights.map((weight, i) => weight + (velocity[i] ?? 0));
  }
  return weights;
}

const examples: Example[] = [];
for (let at = 2; at < process.argv.length; at += 2) {
  examples.push(...(await examplesOf(process.argv[at] ?? "", process.argv[at + 1] ?? "")));
}
const fitted = learn(examples);
for (const [i, name] of Object.keys(WEIGHTS).entries()) console.log(`  ${name}: ${Number(fitted[i]?.toFixed(2))},`);
console.error(`Cross-validated: ${crossValidated(examples, (some) => meritsBy(learn(some)))}`);
