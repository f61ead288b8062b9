// Time and peak memory of `tablejudge import`, through the built command line, each run into an empty data folder.
//
//   npm run build && npx tsx bench/import.ts [FILE...]
//
// It imports an invented book of 1 MB and 4,750 rules, one ten times that size, and a PDF of two columns and over 30 pages.
// Files that are named are measured as well. Each figure is the median of three runs.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { packagePath } from "../base/package-path.js";
import { formatBytes } from "../rules-index/limits.js";
import { median } from "../rules-index/read/tally.js";
import { inventBook, typeset } from "../test/formats/invented-book.js";

const RUNS = 3;
const REPORT_USAGE =
  'data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,JSON.stringify(process.resourceUsage())))';

interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

const scratch = mkdtempSync(join(tmpdir(), "tablejudge-bench-"));
process.once("exit", () => rmSync(scratch, { recursive: true }));

function importOnce(path: string): Cost {
  const start = performance.now();
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ["--import", REPORT_USAGE, packagePath("dist/cli/main.js"), "import", path, "--game", "bench"],
    {
      env: { ...process.env, TABLEJUDGE_DATA: mkdtempSync(join(scratch, "data-")) },
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`Importing ${path} failed: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(String(output[3]));
  return { seconds, cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS / 1024 };
}

function measure(path: string): Cost {
  const runs = Array.from({ length: RUNS }, () => importOnce(path));
  const middle = (key: keyof Cost): number => median(runs.map((run) => run[key]));
  const cost = { seconds: middle("seconds"), cpuSeconds: middle("cpuSeconds"), megabytes: middle("megabytes") };
  const figures = `${cost.seconds.toFixed(2)} s, ${cost.cpuSeconds.toFixed(2)} s of CPU, ${cost.megabytes.toFixed(0)} MB at most`;
  console.log(`${basename(path)} (${formatBytes(statSync(path).size)}): ${figures}`);
  return cost;
}

function saved(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

function textBook(scale: number): string {
  const paragraphs = inventBook(1, 108 * scale, 44).flatMap(({ number, title, rules }) => [
    `${number}. ${title}`,
    ...rules.map((rule) => `${rule.number} ${rule.text}`),
  ]);
  return saved(`book-${scale}x.txt`, paragraphs.join("\n\n"));
}

const [small, large] = [measure(textBook(1)), measure(textBook(10))];
const ratio = (key: keyof Cost): string => (large[key] / small[key]).toFixed(1);
console.log(
  `Ten times the book: ${ratio("seconds")}x the time, ${ratio("cpuSeconds")}x the CPU, ${ratio("megabytes")}x the memory`,
);

const pdf = typeset(inventBook(1, 30, 19), {
  ...{ columns: 2, numbers: "hanging", drawing: "as read", justified: true, hyphenated: true },
  ...{ spacing: 6, headingsSpan: false, runningHeads: true, pictures: true },
});
measure(
  saved(
    `${
      Buffer.from(pdf)
        .toString("latin1")
        .match(/\/Count (\d+)/)?.[1]
    }-pages.pdf`,
    pdf,
  ),
);
for (const path of process.argv.slice(2)) measure(path);
