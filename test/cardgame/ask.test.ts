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

it.each([
  ["Is it true that I can't ", { yes: "no", no: "yes" }],
  ["Is it illegal for me to ", { yes: "no", no: "yes" }],
  ["Am I allowed to ", { yes: "yes", no: "no" }],
])('never gives the wrong side when "can I" becomes "%s"', (opening, sides) => {
  const canI = /(?<=^|[.,:] )can i /i;
  const reworded = cases.filter(({ question, accepted }) => canI.test(question) && accepted[0] in sides);
  const wrong = reworded
    .map(({ question, accepted }) => ({ question: question.replace(canI, opening), right: sides[accepted[0]] }))
    .filter(({ question, right }) => ![right, "unknown", "depends"].includes(ask(judge, question).verdict));
  expect(reworded.length).toBeGreaterThan(100);
  expect(wrong).toEqual([]);
});

it("does not guess which face's starting CP is meant when both are given", () => {
  const question = "My Fallen Character is Redeemed. Fallen starting CP is 1, Prime is 4. How much CP?";
  expect(ask(judge, question).verdict).toBe("unknown");
  expect(ask(judge, "She is Redeemed, and starting CP is 4. How much CP?").answer).toContain("4");
});
