import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { dataPath } from "../../adjudicator/cardgame/game-data.js";
import { judge } from "../../adjudicator/cardgame/judge.js";
import { adjudicate } from "../../adjudicator/core/adjudicate.js";
import { formOf } from "../../adjudicator/core/form.js";
import { packagePath } from "../../base/package-path.js";
import { freshApp } from "../support/app.js";

const read = (path) => parse(readFileSync(path, "utf8"));
const wordings = [read(packagePath("data", "wording.yaml")), read(dataPath("wording.yaml"))];
const points = readdirSync(dataPath("points")).flatMap((file) => Object.values(read(dataPath("points", file))));
const rows = Object.values(read(dataPath("tables.yaml"))).flatMap(Object.values);

it("builds its cues and topics only from terms that the wording has", () => {
  const known = wordings
    .flatMap(({ terms, context, background }) => [terms, context, background])
    .flatMap((table) => Object.entries(table ?? {}))
    .flatMap(([kind, names]) => [kind, ...Object.keys(names).map((name) => name.replace(/^_/, ""))]);
  const cued = points
    .flatMap(({ cues = [] }) => cues.flatMap(Object.values).flat())
    .flatMap((terms) => (typeof terms === "string" ? terms.split("|") : []))
    .map((term) => term.replace(/^not /, ""));
  const used = [...cued, ...Object.keys(wordings[1].topics)];
  expect(used.filter((term) => ![...known, "number", "name"].includes(term))).toEqual([]);
});

it("rules on any whole set of facts, and cites only what the digest has", async () => {
  const cited = new Set(
    [...points, ...rows].flatMap(({ cites }) => cites).concat(Object.values(wordings[1].topics).flat()),
  );
  for (const family of judge.families) {
    const fields = [...formOf(family).values()].map(({ name, values }) => [name, fc.constantFrom(...values)]);
    for (const facts of fc.sample(fc.record(Object.fromEntries(fields)), { numRuns: 400, seed: 18 })) {
      const { verdict, steps, near } = adjudicate(family, { facts });
      expect(verdict).not.toBe("depends");
      expect(steps.every(({ cites }) => cites.length)).toBe(true);
      for (const address of [...near, ...steps.flatMap(({ cites }) => cites)]) cited.add(address);
    }
  }
  const { app } = await freshApp();
  const book = await app.library.book(
    app.library.games(null).find(({ id }) => id === "cardgame"),
    null,
  );
  expect([...cited].filter((address) => !book.cited(address))).toEqual([]);
});

it("keeps every choice within a Discord menu", () => {
  for (const { values } of judge.families.flatMap((family) => [...formOf(family).values()])) {
    expect(values.length).toBeLessThanOrEqual(25);
    expect(values.filter((value) => String(value).length > 100)).toEqual([]);
  }
});
