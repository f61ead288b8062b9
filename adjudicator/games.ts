import type { Judge } from "./core/judge.js";

/** The games that can be ruled on, by the name of their folder in `data/`. Each is loaded when it is first asked about. */
const judges = new Map<string, () => Promise<{ judge: Judge }>>([
  ["alien-artifacts", () => import("./alien-artifacts/judge.js")],
  ["cardgame", () => import("./cardgame/judge.js")],
  ["ti4", () => import("./ti4/judge.js")],
]);

export async function judgeOf(game: string): Promise<Judge | undefined> {
  return (await judges.get(game)?.())?.judge;
}

export function isJudged(game: string): boolean {
  return judges.has(game);
}
