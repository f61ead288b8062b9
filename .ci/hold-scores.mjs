// Scores the built product, and fails if a figure is worse than the one recorded in scores.txt.
// After an improvement, record it: node ../shared/tools/score.mjs | sed 's/; median.*//' > .ci/scores.txt
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const HIGHER_IS_BETTER = /([\d.]+)(?:%| of \d+ off-topic)/g;
const LOWER_IS_BETTER = /(\d+) (?:wrong|gave other text)/g;

const bySet = (text) =>
  new Map(
    text
      .trim()
      .split("\n")
      .map((line) => [line.split(":")[0], line]),
  );
const figures = (line, pattern) => [...line.matchAll(pattern)].map(([, figure]) => Number(figure));

function holds(recorded, measured) {
  const all = (pattern, compare) =>
    figures(recorded, pattern).every((old, i) => compare(figures(measured, pattern)[i], old));
  return all(HIGHER_IS_BETTER, (now, old) => now >= old) && all(LOWER_IS_BETTER, (now, old) => now <= old);
}

const output = execFileSync(process.execPath, ["../shared/tools/score.mjs"], { encoding: "utf8" });
console.log(output);
const measured = bySet(output);
for (const [set, recorded] of bySet(readFileSync(".ci/scores.txt", "utf8"))) {
  if (holds(recorded, measured.get(set) ?? "")) continue;
  console.error(`Fell below the record.\n  was: ${recorded}\n  now: ${measured.get(set) ?? "not measured"}`);
  process.exitCode = 1;
}
