import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ask } from "../../../adjudicator/ask.js";
import { EFFECTS, EXPANSIONS, FACTIONS, PLANETS, TECHNOLOGIES } from "../../../adjudicator/ti4/facts/catalogue.js";
import { POINT_GROUPS } from "../../../adjudicator/ti4/facts/points.js";
import { judge } from "../../../adjudicator/ti4/judge.js";
import { freshApp } from "../../support/app.js";

const { resolve, suggest } = judge.technology;
const ROWS = { technology: TECHNOLOGIES, faction: FACTIONS, effect: EFFECTS, planet: PLANETS, expansion: EXPANSIONS };
const points = POINT_GROUPS.flatMap((group) => group.points);

describe("names", () => {
  it.each(Object.entries(ROWS))("of every %s resolve, in any case, and are suggested", (kind, rows) => {
    for (const { name, nicknames } of rows) {
      const spellings = [name, name.toUpperCase(), ...nicknames.filter((nickname) => !/^(DA|AC)$/.test(nickname))];
      expect(spellings.map((typed) => resolve([kind], typed).name)).toEqual(spellings.map(() => name));
      expect(suggest([kind], name)[0]).toBe(name);
      expect(name).not.toContain(",");
    }
  });

  it.each([
    ["gravty drive", "Gravity Drive"],
    ["Prophet’s Tears", "The Prophet's Tears"],
    ["dreadnought ii", "Dreadnought II"],
    ["saudor + propulsion", "Saudor with Propulsion Research Facility"],
  ])("reads %s", (typed, name) => expect(resolve(["technology", "effect", "planet"], typed).name).toBe(name));

  it.each([
    ["AC", /Advanced Carrier II or Assault Cannon\. Which/],
    ["carrier", /Advanced Carrier II or Carrier II\. Which/],
    ["Cruiser I", /not a technology\. Did you mean Cruiser II/],
    ["Cruiser III", /No technology is called/],
    ["blue", /No technology is called/],
  ])("refuses %s", (typed, message) => expect(() => resolve(["technology"], typed)).toThrow(message));
});

it("refers only to rows that exist", () => {
  const cards = [...TECHNOLOGIES, ...EFFECTS];
  const references = [
    [FACTIONS.map(({ name }) => name), [...cards.map((row) => row.faction), ...FACTIONS.map((row) => row.becomes)]],
    [
      EXPANSIONS.map(({ id }) => id),
      [...cards, ...FACTIONS, ...PLANETS].flatMap((row) => [row.expansion, row.removedBy]),
    ],
    [
      cards.map(({ name }) => name),
      [...FACTIONS.flatMap((row) => row.starts), ...cards.flatMap((row) => [row.replaces, row.borrows, row.blocks])],
    ],
  ];
  for (const [known, used] of references) expect(used.filter((name) => name && !known.includes(name))).toEqual([]);
});

it("builds its general questions from terms that the wording has", () => {
  const wording = ["../../../data/ti4/wording/research.yaml", "../../../data/wording.yaml"]
    .map((file) => readFileSync(new URL(file, import.meta.url), "utf8"))
    .join("\n");
  const built = [
    "technology",
    "faction",
    "planet",
    "effect",
    "facility",
    "colour",
    "factionUnit",
    "printedUnit",
    "number",
    "red",
  ];
  const known = new Set([
    ...built,
    "namedUpgrade",
    "namedColoured",
    "namedFactionTech",
    "namedGeneric",
    ...Object.values(ROWS)
      .flat()
      .map(({ name }) => name),
  ]);
  for (const [, key] of wording.matchAll(/^ +_?([\w ]+):/gm)) known.add(key);
  const used = points.flatMap(({ subject, object, about, affirm, deny, allow }) =>
    [subject, object, ...about, affirm, deny, allow].flat(),
  );
  expect(used.filter((term) => term && !term.startsWith("~") && !known.has(term.replace("!", "")))).toEqual([]);
});

it("never answers a general question's own words the wrong way round", () => {
  const ruled = points
    .map((point) => [point, ask(judge, point.question).verdict])
    .filter(([, verdict]) => verdict === "yes" || verdict === "no");
  expect(ruled.length).toBeGreaterThan(points.length / 2);
  expect(ruled.filter(([point, verdict]) => point.answer !== verdict).map(([point]) => point.question)).toEqual([]);
});

it("cites only what a fresh install can show", async () => {
  const { run } = await freshApp();
  const questions = readFileSync(new URL("questions.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const cites = new Set([
    ...questions.slice(0, 400).flatMap((row) => ask(judge, row.split("|")[2]).steps.flatMap((step) => step.cites)),
    ...points.flatMap((point) => point.cites),
    ...judge.cards().flatMap(({ address, references }) => [address, ...references]),
  ]);
  for (const ref of cites) expect((await run("rule", { ref })).result.section?.address).toBe(ref);
}, 30_000);

const SHARED = new URL("../../../../shared/facts/ti4/technologies.json", import.meta.url);

it.skipIf(!existsSync(SHARED))("has the colours, prerequisites and owners of the reference list", () => {
  const reference = JSON.parse(readFileSync(SHARED, "utf8")).map(({ name, colour, prerequisites, faction }) => [
    name,
    colour ?? undefined,
    Object.entries(prerequisites).flatMap(([symbol, count]) => Array(count).fill(symbol)),
    faction ?? undefined,
  ]);
  expect(
    TECHNOLOGIES.map(({ name, colour, prerequisites, faction }) => [name, colour, prerequisites, faction]),
  ).toEqual(reference);
});
