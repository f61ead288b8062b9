import { describe, expect, it } from "vitest";
import { judge } from "../../adjudicator/cardgame/judge.js";
import { adjudicate } from "../../adjudicator/core/adjudicate.js";
import { parseFacts } from "../../adjudicator/core/form.js";
import { PAIRS } from "./pairs.js";

function rule(id, given, claim?) {
  const family = judge.families.find((one) => one.id === id);
  return adjudicate(family, { facts: parseFacts(family, given), claim });
}

describe("one fact flips the verdict", () => {
  for (const [id, shared, fact, ...sides] of PAIRS) {
    it(`${id}: ${fact} (${sides.map(([value]) => value).join(" / ")})`, () => {
      for (const [value, outcome, cite] of sides) {
        const { verdict, steps } = rule(id, { ...shared, [fact]: value });
        const deciding = steps.find((step) => step.outcome === "decided");
        expect(verdict === "decided" ? deciding.value : verdict).toBe(outcome);
        expect(steps.flatMap((step) => step.cites)).toContain(cite);
      }
      expect(new Set(sides.map(([, outcome]) => outcome)).size).toBeGreaterThan(1);
    });
  }

  it("has a pair for every family", () => {
    expect(new Set(PAIRS.map(([id]) => id))).toEqual(new Set(judge.families.map(({ id }) => id)));
  });
});

describe("the form", () => {
  it.each([
    ["attack", { attacker: "Fighter", target: "Capital Ship" }, ["attackerLoose"]],
    ["deploy", { card: "Character or Ground Unit", site: "Location" }, ["locationKind"]],
    ["pay", { notation: "−X CP", cost: 2 }, ["onCard"]],
    ["pay", { cost: 2, onCard: 1, elsewhere: 6 }, ["notation"]],
    ["rite", { verified: true }, ["truthful"]],
    ["redeem", { clause: "Redeem" }, ["drive"]],
    ["policy", { inZone: true }, ["baseCost"]],
  ])("asks %s only for what can still change the outcome", (id, facts, missing) => {
    expect(rule(id, facts)).toMatchObject({ verdict: "depends", missing });
  });

  it("rules without a fact that cannot matter", () => {
    expect(rule("pay", { cost: 2, onCard: 2 }).verdict).toBe("yes");
    expect(rule("mobilize", { act: "move" }).verdict).toBe("yes");
  });
});

describe("where the glossary contradicts itself", () => {
  it.each([
    [
      "move",
      { card: "Character or Ground Unit", destination: "another player's card", keyword: "Unlisted" },
      ["18.29", "18.30"],
    ],
    ["flip", { thing: "Liberation counters", faces: "between Prime and Fallen" }, ["Twist", "18.38"]],
    ["flip", { thing: "position", faces: "from a Spacecraft to another type" }, ["Twist", "Cross-Type Flips"]],
    ["warcrime", { victim: "a Civilian", destroyed: "by an effect that burns it" }, ["18.17", "18.27"]],
    [
      "redeem",
      { question: "Can Rebuild bring back a card after Selfless Sacrifice?" },
      ["Selfless Sacrifice", "Rebuild"],
    ],
    ["redeem", { question: "Can a fall without Redeem be undone some other way?" }, ["Redeem", "Restore"]],
  ])("%s cites both sides and gives no verdict", (id, facts, cites) => {
    const { verdict, steps } = rule(id, facts);
    expect(verdict).toBe("unknown");
    expect(steps.find((step) => step.outcome === "open").cites).toEqual(expect.arrayContaining(cites));
  });
});
