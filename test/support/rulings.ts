import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { ask } from "../../adjudicator/ask.js";
import { adjudicate } from "../../adjudicator/core/adjudicate.js";
import { parseFacts } from "../../adjudicator/core/form.js";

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

/** A file of model-labelled questions, one a line: verdict|citation|question. A `~` marks one that may be declined. */
export function itAnswers(judge, file) {
  const rows = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("|"));
  it.each(rows)("%s (%s): %s", (label, cite, question) => {
    const { verdict, steps } = ask(judge, question);
    const wanted = label.replace("~", "");
    expect(label.startsWith("~") ? [wanted, "unknown", "depends"] : [wanted]).toContain(verdict);
    if (cite && ["yes", "no", "decided"].includes(verdict)) expect(steps.flatMap((step) => step.cites)).toContain(cite);
  });
}
