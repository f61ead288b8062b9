// How long a one-shot look-up takes, beside a Node process that does nothing. Runs alternate, so both meet the same noise.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../base/package-path.js";
import { median } from "../rules-index/read/tally.js";

const RUNS = 21;
const env = { ...process.env, TABLEJUDGE_DATA: mkdtempSync(join(tmpdir(), "tablejudge-bench-")) };
const bin = packagePath("dist", "cli", "main.js");

function timed(...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { env, stdio: "ignore" });
  return performance.now() - start;
}

const [book] = process.argv.slice(2);
if (book) timed(bin, "import", book, "--game", "ti4");
console.log(`first call, which indexes the bundled game: ${timed(bin, "rule", "90.12").toFixed(0)} ms`);
const pairs = Array.from({ length: RUNS }, () => ({ bare: timed("-e", "0"), rule: timed(bin, "rule", "90.12") }));
const [bare, rule] = [median(pairs.map((pair) => pair.bare)), median(pairs.map((pair) => pair.rule))];
console.log(
  `node -e 0: ${bare.toFixed(0)} ms; tablejudge rule 90.12: ${rule.toFixed(0)} ms; ${(rule / bare).toFixed(1)} times`,
);
rmSync(env.TABLEJUDGE_DATA, { recursive: true });
