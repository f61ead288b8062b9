import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { adjudicate } from "../../adjudicator/core/adjudicate.js";
import { defineFamily } from "../../adjudicator/core/family.js";
import { parseFacts } from "../../adjudicator/core/form.js";
import { blocked, decided, met, metIf } from "../../adjudicator/core/step.js";
import { readFacts, writeFacts } from "../../commands/rulings/written-facts.js";

const sail = defineFamily({
  id: "sail",
  title: "Can the ship sail?",
  restsOn: ["2"],
  facts: z.object({
    ship: z.enum(["Cutter", "Old Hulk"]).describe("Which ship?"),
    becalmed: z.boolean().default(false),
    lanterns: z.int().min(0).max(3),
    note: z.string().optional(),
  }),
  rule(facts) {
    if (facts.ship === "Old Hulk") return [blocked("A hulk never sails.", "2.3")];
    if (facts.becalmed) return [blocked("It is becalmed.", "2.1a")];
    return [metIf(facts.lanterns > 0, `It has ${facts.lanterns} lanterns.`, "2.1")];
  },
});

const toll = defineFamily({
  id: "toll",
  title: "What is the toll?",
  restsOn: [],
  facts: z.object({ cargo: z.int().min(0) }),
  rule: (facts) => [decided(facts.cargo * 2, `The toll is ${facts.cargo * 2}.`, "5")],
});

describe("facts that were not given", () => {
  it("are not asked for where they cannot change the outcome", () => {
    expect(adjudicate(sail, { facts: { ship: "Old Hulk" } })).toMatchObject({
      verdict: "no",
      missing: [],
      assumed: [],
    });
    expect(adjudicate(sail, { facts: { lanterns: 0 } })).toMatchObject({ verdict: "no", missing: [] });
  });

  it("are asked for where they can", () => {
    const ruling = adjudicate(sail, { facts: { lanterns: 2 } });
    expect(ruling).toMatchObject({
      verdict: "depends",
      missing: ["ship"],
      prompt: { choices: ["Cutter", "Old Hulk"] },
    });
    expect(adjudicate(toll, { facts: {} })).toMatchObject({ verdict: "depends", missing: ["cargo"] });
  });

  it("are assumed and listed where they have a usual value, but asked for by a form", () => {
    const facts = { ship: "Cutter", lanterns: 1 };
    expect(adjudicate(sail, { facts })).toMatchObject({ verdict: "yes", assumed: ["Becalmed: no"] });
    expect(adjudicate(sail, { facts, askAll: true })).toMatchObject({ verdict: "depends", missing: ["becalmed"] });
  });

  it("give a verdict exactly where all their values agree, and are missing exactly where they matter", () => {
    const names = ["a", "b", "c", "d"];
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 4 },
        fc.boolean(),
        fc.record({ fact: fc.constantFrom(...names), yes: tie("tree"), no: tie("tree") }),
      ),
    }));
    const walk = (node, facts) =>
      typeof node === "boolean" ? node : walk(facts[node.fact] ? node.yes : node.no, facts);
    const worlds = Array.from({ length: 16 }, (_, bits) =>
      Object.fromEntries(names.map((name, i) => [name, Boolean((bits >> i) & 1)])),
    );
    fc.assert(
      fc.property(tree, fc.dictionary(fc.constantFrom(...names), fc.boolean()), (rules, given) => {
        const schema = z.object(Object.fromEntries(names.map((name) => [name, z.boolean()])));
        const rule = (facts) => [walk(rules, facts) ? met("Yes.", "1") : blocked("No.", "2")];
        const ruling = adjudicate(defineFamily({ id: "x", title: "", restsOn: [], facts: schema, rule }), {
          facts: given,
        });
        const possible = worlds.map((world) => ({ ...world, ...given }));
        const matter = names.filter(
          (name) =>
            !(name in given) &&
            possible.some((world) => walk(rules, world) !== walk(rules, { ...world, [name]: !world[name] })),
        );
        expect(ruling.missing.toSorted()).toEqual(matter);
        expect(ruling.verdict).toBe(matter.length ? "depends" : walk(rules, possible[0]) ? "yes" : "no");
      }),
      { seed: 90, numRuns: 400 },
    );
  });
});

it("answers the question as it was put", () => {
  const verdict = (more) => adjudicate(toll, { facts: { cargo: 2 }, ...more }).verdict;
  expect([verdict(), verdict({ claim: 4 }), verdict({ claim: 5 }), verdict({ claim: 4, negated: true })]).toEqual([
    "decided",
    "yes",
    "no",
    "no",
  ]);
});

describe("facts from outside", () => {
  it("are read as people type them, and refused with the values that would do", () => {
    expect(parseFacts(sail, readFacts("Ship=old hulk, becalmed=Y; lanterns= 2;"))).toEqual({
      ship: "Old Hulk",
      becalmed: true,
      lanterns: 2,
    });
    expect(() => parseFacts(sail, { ship: "raft" })).toThrow("Give Cutter or Old Hulk");
    expect(() => parseFacts(sail, { mast: "tall" })).toThrow("Its facts are ship, becalmed, lanterns and note");
  });

  it("survive the trip through a control", () => {
    const facts = { ship: "Cutter", note: "Pay 1; then x=2, ship=Old Hulk", becalmed: false };
    expect(parseFacts(sail, readFacts(writeFacts(facts)))).toEqual(facts);
  });
});
