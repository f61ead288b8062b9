import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { ask } from "../../adjudicator/ask.js";
import { judge } from "../../adjudicator/cardgame/judge.js";
import { freshApp } from "../support/app.js";

const cases = readFileSync(new URL("questions.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => /^(\w+)(\??) (.*)$/.exec(line))
  .map(([, verdict, mayDecline, question]) => ({
    question,
    accepted: mayDecline ? [verdict, "unknown", "depends"] : [verdict],
  }));

it("gives each typed question its verdict, and never a wrong one", () => {
  const misses = cases
    .map((one) => ({ ...one, got: ask(judge, one.question).verdict }))
    .filter(({ accepted, got }) => !accepted.includes(got));
  expect(cases.length).toBeGreaterThan(500);
  expect(misses).toEqual([]);
});

it("says that a keyword is undefined, and not that the question was not understood", () => {
  expect(ask(judge, "Does Stealth stop my ship from being attacked?").answer).toContain("defines none of them");
});

it("shows the entry for a question that it declines", async () => {
  const { run } = await freshApp();
  const { result } = await run("ask", { game: "cardgame", question: "Can I auction off a Device with Rebuild?" });
  expect(result.verdict).toBe("unknown");
  expect(result.hits.slice(0, 3).map(({ address }) => address)).toContain("Rebuild");
});
