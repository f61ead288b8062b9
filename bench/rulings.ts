// The time that the adjudicator takes over TI4 technology, without the index or a transport: 600 structured positions,
// the typed questions of the tests, and a path from each of those positions. Each is timed by itself, after a warm-up.
import { readFileSync } from "node:fs";
import { ask } from "../adjudicator/ask.js";
import { adjudicate } from "../adjudicator/core/adjudicate.js";
import { parseFacts } from "../adjudicator/core/form.js";
import { judge } from "../adjudicator/ti4/judge.js";
import { technologyJudge } from "../adjudicator/ti4/technology-judge.js";
import { packagePath } from "../base/package-path.js";

const ROUNDS = 3;

function linesOf(file: string): string[] {
  return readFileSync(packagePath("test", "ti4", "research", file), "utf8")
    .trim()
    .split("\n");
}

function measure<Input>(name: string, inputs: readonly Input[], run: (input: Input) => unknown): void {
  for (const input of inputs) run(input);
  const times = Array.from({ length: ROUNDS }).flatMap(() =>
    inputs.map((input) => {
      const start = performance.now();
      run(input);
      return performance.now() - start;
    }),
  );
  times.sort((a, b) => a - b);
  const ms = (share: number): string => `${times[Math.ceil(share * times.length) - 1]?.toFixed(2)} ms`;
  console.log(`${name} (${inputs.length}): median ${ms(0.5)}, 99th percentile ${ms(0.99)}`);
}

const { research, routesTo } = technologyJudge;
const positions = linesOf("positions.jsonl").map((line) => JSON.parse(line).options);
const questions = linesOf("questions.txt").map((line) => line.split("|")[2] ?? "");

measure("structured ruling", positions, (facts) => adjudicate(research, { facts: parseFacts(research, facts) }));
measure("typed question", questions, (question) => ask(judge, question));
measure("path", positions, ({ technology, ...position }) => routesTo(technology, position, {}));
measure("path to War Sun from a faction's start", positions, ({ faction }) => routesTo("War Sun", { faction }, {}));
