import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { ask } from "../../adjudicator/ask.js";
import { adjudicate } from "../../adjudicator/core/adjudicate.js";
import { branchesOf } from "../../adjudicator/core/branches.js";
import { parseFacts } from "../../adjudicator/core/form.js";
import { freshApp } from "./app.js";

export function ruler(families) {
  return (id, facts) => {
    const family = families.find((known) => known.id === id);
    return adjudicate(family, { facts: parseFacts(family, facts) });
  };
}

/** The verdict, or for `decided` its value, and the deciding step's first citation: "no 1.17", "3 Produce". */
export function outcome({ verdict, steps, missing }) {
  if (verdict === "depends") return `depends ${missing.join(" ")}`;
  const kind = { yes: "met", no: "blocked", unknown: "open", decided: "decided" }[verdict];
  const deciding =
    verdict === "yes" ? steps.findLast((step) => step.outcome === kind) : steps.find((step) => step.outcome === kind);
  return `${deciding.value ?? verdict} ${deciding.cites[0] ?? ""}`.trim();
}

/** Each row is a family, the facts that stay, the one that changes, and the outcome for each of its values. */
export function itFlips(families, rows) {
  const rule = ruler(families);
  it.each(rows)("%s: %j turns on %s", (id, facts, fact, outcomes) => {
    const got = outcomes.map(([value]) => [value, outcome(rule(id, { ...facts, [fact]: value }))]);
    expect(got).toEqual(outcomes);
    expect(new Set(outcomes.map(([, wanted]) => wanted)).size).toBeGreaterThan(1);
  });
}

export function itCitesItsDigest(game, families) {
  it("cites only addresses that the bundled digest has", async () => {
    const { library } = (await freshApp()).app;
    const book = await library.book(library.requireGame(game, null), null);
    const stepsOf = (family) => branchesOf(family, { facts: {}, askAll: true }).branches.flatMap(({ steps }) => steps);
    const cited = new Set(
      families.flatMap((family) => [...family.restsOn, ...stepsOf(family).flatMap(({ cites }) => cites)]),
    );
    expect(cited.size).toBeGreaterThan(10);
    expect([...cited].filter((address) => !book.cited(address))).toEqual([]);
  });
}

/** Ways to put the same question, and whether each asks the reverse. */
const REWORDINGS = [
  [/(^|[.,:] )can i /i, "$1Is it true that I can't ", true],
  [/(^|[.,:] )can i /i, "$1Is it illegal for me to ", true],
  [/(^|[.,:] )can i /i, "$1Am I allowed to ", false],
  [/(^|[.,:] )do i /i, "$1Am I right that I don't ", true],
  [/\?$/, "? We won't settle this ourselves.", false],
];

/** Model-labelled questions, one a line: verdict|citation|question. A `~` marks one that may be declined. */
export function readQuestions(file) {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("|"));
}

export function itAnswers(judge, rows) {
  it.each(rows)("%s (%s): %s", (label, cite, question) => {
    const { verdict, steps } = ask(judge, question);
    const wanted = label.replace("~", "");
    expect(label.startsWith("~") ? [wanted, "unknown", "depends"] : [wanted]).toContain(verdict);
    if (cite && ["yes", "no", "decided"].includes(verdict)) expect(steps.flatMap((step) => step.cites)).toContain(cite);
  });
}

export function itIsNotMisled(judge, rows) {
  it.each(REWORDINGS)("never gives the wrong side when %s becomes %j", (form, reworded, reverses) => {
    const asked = rows.filter(([label, , question]) => /^(yes|no)$/.test(label) && form.test(question));
    const wrong = asked.filter(
      ([label, , question]) =>
        ask(judge, question.replace(form, reworded)).verdict === ((label === "yes") === reverses ? "yes" : "no"),
    );
    expect(asked.length).toBeGreaterThan(10);
    expect(wrong).toEqual([]);
  });

  it("cites a rule for every ruling on scrambled questions, and never throws", () => {
    const words = fc.constantFrom(...rows).map(([, , question]) => question.split(" "));
    const spliced = fc
      .tuple(words, words, fc.nat(20), fc.nat(20))
      .map(([a, b, i, j]) => [...a.slice(0, i), ...b.slice(j)].join(" "));
    const property = fc.property(spliced, (question) => {
      const { verdict, steps } = ask(judge, question);
      return /unknown|depends/.test(verdict) || steps.some((step) => step.cites.length > 0);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
}
