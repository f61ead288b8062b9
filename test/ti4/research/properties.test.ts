import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adjudicate } from "../../../adjudicator/core/adjudicate.js";
import { parseFacts } from "../../../adjudicator/core/form.js";
import { FACTIONS, TECHNOLOGIES } from "../../../adjudicator/ti4/facts/catalogue.js";
import { technologyJudge } from "../../../adjudicator/ti4/technology-judge.js";
import { isBarred, namesFor, owning, positions, reachableWithin, waysToResearch } from "./brute-force.js";

const { research } = technologyJudge;
const rule = (facts, surroundings?) => adjudicate(research, { facts: parseFacts(research, facts), surroundings });
const check = (numRuns, test, ...more) => fc.assert(fc.property(positions, ...more, test), { seed: 90, numRuns });

it("agrees with 600 model-labelled positions", () => {
  const cases = readFileSync(new URL("positions.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(cases).toHaveLength(600);
  expect(cases.filter(({ options, verdict }) => rule(options).verdict !== verdict)).toEqual([]);
});

describe("against a search that tries everything", () => {
  it("says yes exactly when some way is legal, and exhausts a legal least", () => {
    const seen = new Set();
    check(600, ({ position, targets: [technology] }) => {
      const ways = waysToResearch(position, technology);
      const { owns, only: _, ...seat } = position;
      const { verdict, steps } = rule({ technology }, { table: { own: { ...seat, technologies: owns }, others: [] } });
      seen.add(verdict);
      expect(verdict === "yes").toBe(ways.length > 0);
      if (verdict !== "yes") return;
      const { exhausts } = steps.find((step) => step.change).change;
      const unpaid = ways.filter((way) => !way.includes("Inheritance Systems"));
      expect(ways).toContainEqual(exhausts.toSorted());
      expect(exhausts).toHaveLength(Math.min(...(unpaid.length ? unpaid : ways).map((way) => way.length)));
    });
    expect([...seen].sort()).toEqual(["no", "unknown", "yes"]);
  });

  it("allows two in a row exactly when some way to do the first leaves enough for the second", () => {
    check(400, ({ position, targets: [technology, next] }) => {
      const legal = waysToResearch(position, technology).some(
        (way) => waysToResearch(owning(position, technology, way), next).length,
      );
      expect(rule({ ...position, technology, next }).verdict === "yes").toBe(legal);
    });
  });

  it("gives only legal paths, and there is no shorter one", () => {
    check(150, ({ position, targets: [target] }) => {
      const { routes, bar } = technologyJudge.routesTo(target, position, {});
      expect(Boolean(bar)).toBe(isBarred(position, target));
      expect(routes.length > 0).toBe(!bar);
      for (const route of routes) {
        let reached = { ...position, exhausted: [] };
        for (const { technology, alternatives } of route) {
          for (const name of [technology, ...alternatives]) expect(waysToResearch(reached, name)).not.toEqual([]);
          reached = owning(reached, technology);
        }
        expect([route.at(-1).technology, route.length]).toEqual([target, routes[0].length]);
      }
      if (!bar) expect(reachableWithin(position, target, routes[0].length - 1)).toBe(false);
    });
  });

  it("marks in a survey just what can be researched", () => {
    check(60, ({ position }) => {
      const { prospects } = technologyJudge.survey(position, {});
      const marked = prospects.filter(({ standing }) => standing === "free" || standing === "spending");
      const legal = namesFor(position.faction).filter((name) => waysToResearch(position, name).length);
      expect(marked.map(({ name }) => name).sort()).toEqual(legal.sort());
    });
  });
});

describe("whatever the position", () => {
  it("one more technology never turns yes into no", () => {
    check(200, ({ position, targets: [technology, extra] }) => {
      if (rule({ ...position, technology }).verdict !== "yes") return;
      expect(rule({ ...owning(position, extra), technology }).verdict).toBe("yes");
    });
  });

  it("readying never turns yes into no, and the order of names changes nothing", () => {
    check(200, ({ position, targets: [technology] }) => {
      const { verdict } = rule({ ...position, technology });
      const reversed = { owns: position.owns.toReversed(), planets: position.planets.toReversed() };
      expect(rule({ ...position, ...reversed, technology }).verdict).toBe(verdict);
      if (verdict === "yes") expect(rule({ ...position, exhausted: [], technology }).verdict).toBe("yes");
    });
  });
});

it("leads from every depends to a ruling, by menus that fit", () => {
  const starts = FACTIONS.flatMap(({ name }) => namesFor(name).map((technology) => ({ faction: name, technology })));
  const asked = fc.constantFrom(...starts, ...TECHNOLOGIES.map(({ name }) => ({ technology: name })));
  const property = fc.property(asked, fc.array(fc.nat(), { minLength: 4, maxLength: 4 }), (start, picks) => {
    let facts = start;
    for (const pick of picks) {
      const { verdict, prompt } = rule(facts);
      if (verdict !== "depends") return;
      expect(prompt.choices.length).toBeLessThanOrEqual(25);
      facts = { ...facts, [prompt.field.name]: prompt.choices.at(-1 - (pick % prompt.choices.length)) };
    }
    throw new Error(`Still asking at ${JSON.stringify(facts)}`);
  });
  fc.assert(property, { seed: 90, numRuns: 400 });
});
