import { decided } from "../../core/step.js";
import { ASKED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { valueFor } from "../reading/phrases.js";

const FACTIONS = ["Union", "Zealot", "Concord", "Emberate", "Pale Veil"];
const PARENTS = { Concord: "Union", Emberate: "Zealot", "Pale Veil": "Zealot" };
const PRINTED = "its printed Faction";

export const faction = cardFamily({
  id: "faction",
  title: "How do Factions, defection and variants work?",
  questions: ["Which Faction does this card belong to?"],
  restsOn: ["18.39", "Off-Faction Play", "18.35"],
  offMap: true,
  facts: {
    situation: choice("What has happened to it?", [
      "it defected on its Fallen face",
      "another Faction's player played it",
    ]),
  },
  rule(f) {
    if (f.situation === "it defected on its Fallen face") {
      return [
        decided(
          PRINTED,
          "Defection changes the crest and subtype of the Fallen face only. For deckbuilding the card keeps its printed Faction.",
          "18.39",
        ),
      ];
    }
    return [
      decided(
        PRINTED,
        "A card played off-Faction keeps its own Faction, subtypes and text, and effects see it as that Faction.",
        "Off-Faction Play",
      ),
    ];
  },
  read(reading) {
    const named = reading.find(FACTIONS);
    const splinter = named.find((one) => is(one, Object.keys(PARENTS)));
    const borrowed =
      reading.has(["borrow", "borrower"]) ||
      (!splinter && reading.has("play") && new Set(named.map(({ meanings }) => meanings[0])).size > 1);
    if (
      !borrowed &&
      !((splinter || reading.has("defect")) && reading.has(["deck", "allegiance", "Union", "Zealot"], ASKED))
    ) {
      return undefined;
    }
    const asked = reading.find(FACTIONS, ASKED).findLast((one) => !reading.has("defect", { before: one, within: 2 }));
    const verb = asked
      ? (reading.asks(["count", "become", "keep", "include", "put", "trigger", "play"], "lose") ??
        reading.asks(FACTIONS))
      : reading.asks(["keep", "still"], ["become", "lose", "transfer"]);
    if (!verb) return undefined;
    const own =
      named.find(
        (one) =>
          reading.has("type", { after: one, within: 0 }) && reading.has(["play", "borrow"], { before: one, within: 2 }),
      ) ?? named.find((one) => is(one, "Zealot"));
    const printed = borrowed
      ? own?.meanings[0]?.name
      : (valueFor(splinter, PARENTS) ?? named.find(({ clause }) => clause.role === "stated")?.meanings[0]?.name);
    if (asked && (!printed || (is(verb, "play") && borrowed))) return undefined;
    reading.take([...FACTIONS, "allegiance", "deck", "borrow", "borrower", "defect"]);
    reading.allow(["play", "Maneuver", "flip", "count", "trigger", "only", "attack", "target"]);
    const situation = borrowed ? "another Faction's player played it" : "it defected on its Fallen face";
    return { facts: { situation }, claim: !asked || is(asked, printed ?? "") ? PRINTED : "another Faction" };
  },
});
