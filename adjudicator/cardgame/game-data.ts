import { z } from "zod";
import { readDataFile } from "../../base/game-data.js";
import { packagePath } from "../../base/package-path.js";
import type { Step } from "../core/step.js";

const OUTCOMES = { yes: "met", no: "blocked", open: "open" } as const;

/** A ruling that needs no further fact. */
export const fixedRuling = z.strictObject({
  is: z.enum(["yes", "no", "open"]),
  text: z.string(),
  cites: z.array(z.string()).min(1),
});

export function stepOf({ is, text, cites }: z.output<typeof fixedRuling>): Step {
  return { outcome: OUTCOMES[is], text, cites };
}

export function dataPath(...parts: string[]): string {
  return packagePath("data", "cardgame", ...parts);
}

const tables = readDataFile(dataPath("tables.yaml"), z.record(z.string(), z.record(z.string(), fixedRuling)));

/** One of the tables in tables.yaml: its rows are the values of a fact, and each has its ruling. */
export function table(name: string): { rows: string[]; step(row: string): Step } {
  const rulings = tables[name] ?? {};
  return { rows: Object.keys(rulings), step: (row) => stepOf(fixedRuling.parse(rulings[row])) };
}
