import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { abilityFamilies } from "../../../adjudicator/ti4/abilities/families.js";
import { itCitesItsDigest, itFlips, outcome, ruler } from "../../support/rulings.js";

const rule = ruler(abilityFamilies);
const FIRST = "Does it resolve before the other ability?";
const LIST = "In which order do they resolve?";
const NEXT = "Who resolves next?";
const CLASH = 'Does this "cannot" prevail over another "cannot"?';
const CAN = "Can this part be resolved?";
const MUST = "Must this part be resolved?";
const ALIKE = "they do not differ so";
const table = {
  players: "Ann, Bob, Cy",
  active: "Bob",
  initiative: "Ann 2, Bob 5, Cy 7",
  speaker: "Cy",
  seating: "Ann, Bob, Cy",
};

itCitesItsDigest("ti4", abilityFamilies);

describe("facts that differ in one thing", () => {
  // biome-ignore format: a table
  itFlips(abilityFamilies, [
    ["timing", { asked: FIRST, otherWord: "when" }, "word", [["before", "yes 1.14"], ["after", "no 1.16"], ["when", "depends aheadInTurn"]]],
    ["timing", { asked: FIRST, word: "when", otherWord: "after", aheadInTurn: false }, "sameEvent", [[true, "yes 1.16"], [false, "unknown 1.14"]]],
    ["timing", { asked: FIRST, word: "after", otherWord: "after" }, "aheadInTurn", [[true, "yes 1.19"], [false, "no 1.19"]]],
    ["timing", { asked: "Can it be resolved at any other time than its moment?" }, "word", [["after", "no 1.14"], ["when", "no 1.15"]]],
    ["timing", {}, "asked", [['Can a "when" ability modify or replace its event?', "yes 1.15a"], ['Does "after" still trigger once "when" has replaced the event?', "unknown 1.15a"]]],
    ["order", { asked: LIST, ...table }, "phase", [["action phase", "Bob, Cy, Ann 1.19"], ["agenda phase", "Cy, Ann, Bob 1.20"], ["strategy phase", "Cy, Ann, Bob 1.20"], ["status phase", "unknown 1.19"]]],
    ["order", { asked: LIST, ...table, phase: "action phase" }, "active", [["Ann", "Ann, Bob, Cy 1.19"], ["cy", "Cy, Ann, Bob 1.19"], ["Dee", "depends initiative"]]],
    ["order", { asked: LIST, ...table, phase: "action phase" }, "timings", [["Ann when, Bob after, Cy after", "Ann, Bob, Cy 1.14"], ["Ann when", "depends timings"], ["Ann when, Ann after, Bob after, Cy after", "depends timings"]]],
    ["order", { asked: LIST, ...table, phase: "action phase" }, "initiative", [["Ann 6, Bob 5, Cy 7", "Bob, Ann, Cy 1.19"], ["Ann 7, Bob 5, Cy 7", "depends initiative"]]],
    ["order", { asked: NEXT, ...table, phase: "action phase" }, "last", [[undefined, "Bob 1.19"], ["Cy", "Ann 1.19"], ["Ann", "Bob 1.19"]]],
    ["order", { asked: "Does this player resolve next?", ...table, phase: "agenda phase" }, "player", [["Cy", "yes 1.20"], ["Bob", "no 1.20"]]],
    ["order", { asked: "Does the order go clockwise, from the speaker?" }, "phase", [["agenda phase", "yes 1.20"], ["action phase", "no 1.19"]]],
    ["order", { phase: "action phase" }, "asked", [["Can a player resolve two in a row while others wait?", "no 1.19"], ["Can a player resolve another once the turn comes round?", "yes 1.19"], ["Can a player rejoin after passing?", "unknown 1.19"]]],
    ["cannot", { asked: CLASH, enabling: ALIKE }, "persistent", [["this one", "yes 1.6a"], ["the other one", "no 1.6a"], [ALIKE, "unknown 1.6a"]]],
    ["cannot", { asked: CLASH, persistent: "this one" }, "enabling", [["this one", "yes 1.6a"], ["the other one", "unknown 1.6a"]]],
    ["cannot", {}, "asked", [['Is "cannot" absolute?', "yes 1.6"], ['Can another ability permit what "cannot" forbids?', "no 1.6"]]],
    ["cost", { asked: "Can the effect be resolved?" }, "payment", [["paid in full", "yes 1.11"], ["paid only in part", "no 1.11"], ["not paid", "no 1.11"]]],
    ["cost", {}, "asked", [['Does every "to" mark a cost?', "no 1.11"], ["Is a cost refunded?", "unknown 1.11"]]],
    ["then", { asked: 'Can the effect after "then" be resolved?' }, "earlier", [["resolved", "yes 1.17"], ["left out by choice", "no 1.17"], ["could not be resolved", "no 1.17"], ["resolved only in part", "unknown 1.17"]]],
    ["and", { asked: 'Must I resolve an effect joined by "and"?' }, "possible", [[true, "yes 1.9"], [false, "no 1.9"]]],
    ["and", {}, "asked", [["Does one impossible effect undo the whole ability?", "no 1.9"], ["In which order do the effects resolve?", "unknown 1.9"]]],
    ["may", { asked: "Must I resolve the ability?", staysInPlay: true }, "saysMay", [[true, "no 1.8"], [false, "yes 1.8"], [undefined, "depends saysMay"]]],
    ["may", { asked: "Must I resolve the ability?", saysMay: false }, "staysInPlay", [[true, "yes 1.8"], [false, "unknown 1.8"]]],
    ["may", { asked: "Must I resolve this part of it?" }, "saysMay", [[true, "no 1.7"], [false, "yes 1.7"]]],
    ["duration", { asked: "Does the effect go on without its source?" }, "statesDuration", [[true, "yes 1.3a"], [false, "unknown 1.3a"]]],
    ["duration", { asked: "Does the effect go on without its source?", statesDuration: true }, "resolved", [[true, "yes 1.3a"], [false, "unknown 1.3a"]]],
    ["frequency", { asked: "Can it be resolved again?" }, "newOccurrence", [[true, "yes 1.18"], [false, "no 1.18"]]],
    ["action", { asked: 'Can this "Action" ability be resolved?' }, "phase", [["action phase", "yes 1.5"], ["agenda phase", "no 1.5"]]],
    ["action", { asked: 'Can this "Action" ability be resolved?', phase: "action phase" }, "componentAction", [[true, "yes 1.5"], [false, "no 1.5"]]],
    ["component", { asked: "Does this promissory note trigger on receipt?" }, "onReceipt", [[true, "yes 1.23a"], [false, "no 1.23a"]]],
    ["component", {}, "asked", [["Do most promissory notes give their timing in the first paragraph?", "yes 1.23"], ["Does every promissory note's first paragraph give its timing?", "no 1.23"]]],
    ["unit", { asked: "Is this a unit ability?" }, "name", [["Deploy", "yes 1.26"], ["something else", "no 1.26"]]],
    ["ability", { asked: CAN, text: "Spend 2 ore to draw 1 map", part: "draw 1 map" }, "cost", [["paid in full", "yes 1.11"], ["paid only in part", "no 1.11"]]],
    ["ability", { asked: CAN, part: "draw 2 maps", earlier: "could not be resolved" }, "text", [["Discard 1 map, then draw 2 maps", "no 1.17"], ["Discard 1 map and draw 2 maps", "yes 1.9"]]],
    ["ability", { asked: MUST, text: "Discard 1 map. You may gain 1 ore." }, "part", [["Discard 1 map", "yes 1.7"], ["You may gain 1 ore", "no 1.7"], [undefined, "depends part"]]],
    ["ability", { asked: MUST, text: "Gain 1 ore and discard 1 map", part: "discard 1 map" }, "possible", [[true, "yes 1.9"], [false, "no 1.9"]]],
    ["ability", { asked: "Does it have a cost?" }, "text", [["Return 1 boat to gain 1 ore", "yes 1.11"], ["Return 1 boat to your harbour", "no 1.11"], ["Choose 1 player to discard 1 map", "unknown 1.7"]]],
    ["ability", { asked: "Must the ability be used at all?", staysInPlay: true }, "text", [["At the start of your turn, gain 1 ore", "yes 1.8"], ["At the start of your turn, you may gain 1 ore", "no 1.8"]]],
  ]);
});

describe("the order of a window", () => {
  it("asks for no initiative where the active player settles it", () => {
    expect(outcome(rule("order", { asked: LIST, phase: "action phase", players: "Ann, Bob", active: "Bob" }))).toBe(
      "Bob, Ann 1.19",
    );
  });

  it("says so where it goes on from the highest initiative to the lowest", () => {
    const remarks = (active) =>
      rule("order", { asked: LIST, ...table, phase: "action phase", active }).steps.filter(({ text }) =>
        /implied/.test(text),
      );
    expect([remarks("Ann").length, remarks("Bob").length]).toEqual([0, 1]);
  });

  it("is the order found by counting up from the active player's initiative", () => {
    const numbers = fc.uniqueArray(fc.integer({ min: 0, max: 8 }), { minLength: 2, maxLength: 8 });
    const property = fc.property(numbers, (held) => {
      const named = (number) => `P${"abcdefghi"[number]}`;
      const facts = {
        asked: LIST,
        phase: "action phase",
        players: held.map(named),
        active: named(held[0]),
        initiative: held.map((number) => `${named(number)} ${number}`),
      };
      const counted = Array.from({ length: 9 }, (_, step) => (held[0] + step) % 9).filter((number) =>
        held.includes(number),
      );
      expect(outcome(rule("order", facts))).toBe(`${counted.map(named).join(", ")} 1.19`);
    });
    fc.assert(property, { seed: 1 });
  });
});
