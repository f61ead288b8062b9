import { describe, expect, it } from "vitest";
import { judge } from "../../adjudicator/alien-artifacts/judge.js";
import { itCitesItsDigest, itFlips, ruler } from "../support/rulings.js";

const SETTLE = "Settle an Inventium Planet";
const EXPLOIT = "Exploit an Inventium Planet";
const RESOURCES = "Breakthrough Resources";
const FLEET = "Join the Fleet";
const MISSION = "Go on a Mission";
const OFFENSIVE = "Start an Offensive";
const EXACTLY = "Operational Technologies";
const DECK = "Which deck does it draw from?";
const SCORES = "Does the Technology score?";
const POINTS = "How many Victory Points does it earn?";
const exploiting = { asked: DECK, planet: "Inventium planet", cause: "exploiting it" };

itCitesItsDigest("alien-artifacts", judge.families);

describe("facts that differ in one thing", () => {
  // biome-ignore format: a table
  itFlips(judge.families, [
    ["setup", { asked: "Where do they go?" }, "card", [["Ship", "the base game's deck Set Up Changes"], ["Breakthrough card", "a deck of their own Set Up Changes"]]],
    ["setup", { asked: "How many are there?" }, "card", [["Technology", "15 Components"], ["Ship", "10 Components"], ["Planet", "10 Components"], ["Breakthrough card", "15 Components"]]],
    ["spend", { asked: "Is this payment within the Assembly limit?", limit: 2 }, "cards", [[2, `yes ${RESOURCES}`], [3, `no ${RESOURCES}`]]],
    ["spend", {}, "asked", [["Can cards tucked under a planet be spent?", `yes ${EXPLOIT}`], ["Can the hidden section of a tucked card be used?", `no ${EXPLOIT}`], ["What is the Assembly limit?", `unknown ${RESOURCES}`]]],
    ["settle", { asked: "How many cards are discarded?", empty: false }, "left", [["1", `1 ${SETTLE}`], ["2", `2 ${SETTLE}`], ["3 or more", `3 ${SETTLE}`]]],
    ["settle", { asked: "Do Breakthrough cards go to the discard pile?" }, "empty", [[false, `yes ${SETTLE}`], [true, `no ${SETTLE}`], [undefined, "depends empty"]]],
    ["produce", { asked: DECK, planet: "Inventium planet", cause: "another effect" }, "empty", [[false, `the Breakthrough deck ${EXPLOIT}`], [true, `the Resource deck ${EXPLOIT}`]]],
    ["produce", { ...exploiting, empty: false }, "left", [["3 or more", `the Breakthrough deck ${EXPLOIT}`], ["2", `unknown ${EXPLOIT}`]]],
    ["produce", { ...exploiting, empty: false, left: "1" }, "cause", [["exploiting it", `unknown ${EXPLOIT}`], ["Mine the Planets", `the Breakthrough deck ${EXPLOIT}`]]],
    ["produce", { asked: DECK }, "planet", [["standard planet", `the Resource deck ${RESOURCES}`], ["Inventium planet", "depends empty"]]],
    ["produce", { asked: "Can I choose the Breakthrough section?" }, "planet", [["Inventium planet", `yes ${RESOURCES}`], ["standard planet", `no ${RESOURCES}`]]],
    ["points", { asked: POINTS, card: "Breakthrough card" }, "breakthroughSection", [[true, "0 Produce"], [false, `unknown ${RESOURCES}`]]],
    ["points", { asked: POINTS, breakthroughSection: true, section: "the Type that the printed rulebook pictures" }, "card", [["Breakthrough card", "0 Produce"], ["Resource card", "1 Produce"]]],
    ["sale", { asked: "How many extra cards may I draw?" }, "ships", [["none", `0 ${FLEET}`], ["one", `1 ${FLEET}`], ["several", `unknown ${FLEET}`]]],
    ["sale", { asked: SCORES, firstMatches: false }, "extraMatches", [[true, `yes ${FLEET}`], [false, `no ${FLEET}`]]],
    ["sale", { asked: SCORES, firstMatches: false, extraMatches: true }, "card", [["Resource card", `yes ${FLEET}`], ["Breakthrough card", `unknown ${FLEET}`]]],
    ["mission", { asked: SCORES }, "matches", [[true, `yes ${MISSION}`], [false, `no ${MISSION}`]]],
    ["mission", { asked: SCORES, matches: true }, "technology", [["operational", `yes ${MISSION}`], ["logistic", `no ${MISSION}`], ["there is no operational one", `unknown ${MISSION}`]]],
    ["offensive", { asked: SCORES }, "matching", [[0, `no ${OFFENSIVE}`], [1, `yes ${OFFENSIVE}`]]],
    ["offensive", { asked: "How many times does the Technology score?" }, "matching", [[1, `1 ${OFFENSIVE}`], [3, `3 ${OFFENSIVE}`]]],
    ["offensive", { asked: "How many cards are drawn?" }, "ships", [[1, `1 ${OFFENSIVE}`], [2, `2 ${OFFENSIVE}`]]],
    ["exactly", { asked: "Is the condition met?", required: 2 }, "owned", [[1, `no ${EXACTLY}`], [2, `yes ${EXACTLY}`], [3, `no ${EXACTLY}`]]],
    ["exactly", { asked: "Is the condition met?", required: 2, owned: 2 }, "namesType", [[true, `yes ${EXACTLY}`], [false, `unknown ${EXACTLY}`]]],
    ["cards", {}, "asked", [["Do I pay the Action's cost with Fractal Auto Rebuilder?", "yes Fractal Auto Rebuilder"], ["Do I pay the moved card's own cost with Fractal Auto Rebuilder?", "no Fractal Auto Rebuilder"]]],
    ["cards", {}, "asked", [["Can Breeding Core Prototype count as two Types?", "yes Breeding Core Prototype"], ["Which two Types does Breeding Core Prototype count as?", "unknown Breeding Core Prototype"]]],
  ]);
});

it.each([
  ["produce", { ...exploiting, empty: false, left: "2" }, [EXPLOIT, RESOURCES]],
  ["sale", { asked: "How many extra cards may I draw?", ships: "several" }, [FLEET, MISSION]],
  ["mission", { asked: SCORES, matches: true, card: "Breakthrough card" }, [MISSION, RESOURCES]],
])("cites both sides where %s can be read two ways", (id, facts, cites) => {
  expect(ruler(judge.families)(id, facts).steps).toMatchObject([{ outcome: "open", cites }]);
});
