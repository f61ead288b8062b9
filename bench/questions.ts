// How /ask does on questions that it was not tuned on: npx tsx bench/questions.ts
// held-out/GAME[-TOPIC].txt holds `verdict|deciding addresses|question` lines, written and labelled by a model that had
// not seen the code. Only totals are printed: a miss that is read and mended no longer measures anything.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../base/package-path.js";
import { LOCAL_CALLER } from "../cli/local-caller.js";
import { openApp } from "../commands/app.js";
import { dispatch } from "../commands/dispatch.js";

const RULED = ["yes", "no", "decided"];
const folder = mkdtempSync(join(tmpdir(), "tablejudge-bench-"));
const app = await openApp(folder);

async function score(file: string): Promise<Record<string, number | string>> {
  const game = app.library.games(null).find(({ id }) => file.startsWith(id))?.id;
  const lines = readFileSync(packagePath("bench", "held-out", file), "utf8")
    .trim()
    .split("\n");
  const count = { right: 0, wrong: 0, pointed: 0 };
  for (const [wanted, cites = "", question] of lines.map((line) => line.split("|"))) {
    const { result } = await dispatch("ask", { game, question }, { app, caller: LOCAL_CALLER });
    const { verdict, hits } = result as { verdict: string; hits: { address: string }[] };
    if (verdict === wanted) count.right++;
    else if (RULED.includes(verdict)) count.wrong++;
    else if (hits.slice(0, 3).some(({ address }) => cites.split(",").includes(address))) count.pointed++;
  }
  const share = (part: number): string => `${((100 * part) / lines.length).toFixed(1)}%`;
  return {
    file,
    questions: lines.length,
    right: share(count.right),
    wrong: count.wrong,
    helped: share(count.right + count.pointed),
  };
}

const rows = [];
for (const file of readdirSync(packagePath("bench", "held-out"))) rows.push(await score(file));
console.table(rows);
app.database.close();
rmSync(folder, { recursive: true });
