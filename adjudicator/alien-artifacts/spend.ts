import { z } from "zod";
import { counted } from "../../base/phrasing.js";
import { blocked, decided, met, metIf, open } from "../core/step.js";
import { type Reading, STATED } from "../reader/reading.js";
import { hasWords } from "../reader/word-order.js";
import { defineTopic } from "../topic.js";

const RESOURCES = "Breakthrough Resources";
const EXPLOIT = "Exploit an Inventium Planet";
const COMMON_DISCARD = "the common discard pile";
const RESHUFFLED = "Are they reshuffled into the Resource deck?";
const ORDINARY = "Do they pay like ordinary resources?";
const TUCKED = "Can cards tucked under a planet be spent?";
const WITHIN_LIMIT = "Is this payment within the Assembly limit?";

function readPayment(reading: Reading): { limit?: number; cards?: number } {
  const [limit] = reading.find("Assembly limit").flatMap((term) => reading.find("number", { after: term, within: 2 }));
  const others = reading
    .find("number")
    .filter((number) => number !== limit && (number.clause.role === "asked" || reading.wordAt(number.end) !== "of"));
  reading.allow("number", STATED);
  const asked = others.filter(({ clause }) => clause.role === "asked");
  if (asked.length < others.length || reading.has(["extra", "total"]))
    reading.doubt("It is not clear how many cards are paid.");
  reading.use(limit, ...asked);
  return { limit: limit?.amount, cards: asked.reduce((sum, { amount = 0 }) => sum + amount, 0) };
}

export const spend = defineTopic({
  id: "spend",
  title: "How are Breakthrough cards spent, discarded and reshuffled?",
  restsOn: [RESOURCES, EXPLOIT],
  facts: {
    limit: z
      .int()
      .min(0)
      .max(20)
      .describe("How many cards does your Assembly limit allow?")
      .meta({ label: "Assembly limit" }),
    cards: z
      .int()
      .min(0)
      .max(20)
      .describe("How many cards would you pay with, tucked ones included?")
      .meta({ label: "Cards paid" }),
  },
  points: {
    "Does the Assembly limit still apply?": {
      rule: met(
        "The Assembly limit applies to Breakthrough cards, in hand or tucked under a planet.",
        RESOURCES,
        EXPLOIT,
      ),
      cues: [
        { asked: ["Assembly limit", ["exceed", "more"]], opposite: true },
        { asked: ["Assembly limit", ["apply", "count"]] },
        { asked: ["exceed"], given: ["Assembly limit"], opposite: true },
        { asked: ["apply"], given: ["Assembly limit"] },
      ],
    },
    [WITHIN_LIMIT]: {
      rule: ({ cards, limit }) =>
        metIf(
          cards <= limit,
          `The limit is ${limit} and the payment is ${counted(cards, "card")}: tucked and Breakthrough cards count too.`,
          RESOURCES,
          EXPLOIT,
        ),
      cues: [
        { asked: ["number", ["pay", "verb"]], given: ["Assembly limit"], also: ["Assembly limit"], permits: true },
      ],
    },
    "Where does a spent Breakthrough card go?": {
      rule: decided(
        COMMON_DISCARD,
        "A spent Breakthrough card goes to the same discard pile as any Resource card.",
        RESOURCES,
      ),
      cues: [
        {
          asked: ["Breakthrough deck"],
          given: ["pay"],
          claim: "the Breakthrough deck",
          also: ["return", "after", "shuffle", "reshuffle"],
        },
        {
          asked: ["separate"],
          given: [["pay", "discard pile"]],
          claim: "a pile of its own",
          also: ["discard pile", "discard", "deck", "after", "keep"],
        },
        { asked: ["out of the game"], given: ["pay"], claim: "out of the game", also: ["after"] },
        { asked: [["discard pile", "discard"]], given: ["pay"], claim: COMMON_DISCARD, also: ["same", "after"] },
        { asked: ["where"], given: ["pay"], also: ["after"] },
      ],
    },
    [RESHUFFLED]: {
      rule: met(
        "When the Resource deck runs out, the whole discard pile is shuffled, Breakthrough cards included. They are never sorted out.",
        RESOURCES,
      ),
      cues: [
        {
          asked: [["separate", "Breakthrough deck"]],
          given: [["reshuffle", "shuffle", "empty"]],
          opposite: true,
          also: [
            "reshuffle",
            "shuffle",
            "discard pile",
            "Resource deck",
            "deck",
            "before",
            "first",
            "keep",
            "return",
            "new",
            "discard",
            "draw",
            "choose",
          ],
        },
        {
          asked: [["reshuffle", "shuffle"]],
          given: [["empty", "discard pile", "discard", "reshuffle"]],
          also: [
            "discard pile",
            "Resource deck",
            "deck",
            "too",
            "top up",
            "return",
            "new",
            "discard",
            "empty",
            "stay",
            "keep",
          ],
        },
        {
          asked: [["stay", "keep"]],
          given: [["reshuffle", "shuffle"]],
          also: ["discard pile", "Resource deck", "deck"],
        },
        { asked: ["can", "stay", "Resource deck"], also: ["after", "reshuffle"], permits: true },
        {
          asked: ["can", "draw", "Resource deck"],
          given: [["reshuffle", "shuffle"]],
          also: ["after", "reshuffle"],
          permits: true,
        },
      ],
    },
    [TUCKED]: {
      rule: met(
        "The visible sections of cards under an Inventium planet can be used at any time, as if in hand, within the Assembly limit.",
        EXPLOIT,
      ),
      cues: [
        {
          asked: [["pay", "verb", "count"]],
          given: ["tucked"],
          also: ["visible", "section", "any time", "Breakthrough section"],
          permits: true,
        },
      ],
    },
    "Can the hidden section of a tucked card be used?": {
      rule: blocked("Only the visible sections of tucked cards can be used.", EXPLOIT),
      cues: [{ asked: ["hidden", "section"], given: ["tucked"] }],
    },
    "Must tucked cards be taken into hand first?": {
      rule: blocked("Tucked cards are used where they lie, as if they were in hand.", EXPLOIT),
      cues: [{ asked: ["must", "hand", ["before", "first"]], given: ["tucked"], also: ["move", "draw"] }],
    },
    [ORDINARY]: {
      rule: met("Breakthrough cards count as standard resources.", RESOURCES),
      cues: [
        {
          asked: [["pay", "count", "verb"], ["Resource card", "action"], "Breakthrough card"],
          also: ["same"],
          permits: true,
        },
      ],
    },
    "Can they enter play without an Inventium planet?": {
      rule: blocked("Inventium planets are the only way for Breakthrough cards to enter play.", "New Type of Cards"),
      cues: [{ asked: ["only", "Inventium planet", "Breakthrough card"], opposite: true, also: ["enter play"] }],
    },
    "What is the Assembly limit?": {
      rule: open("The Assembly limit's value is a base game rule, outside this rulebook.", RESOURCES),
    },
  },
  concerns: (reading) =>
    reading.has(["Breakthrough card", "Breakthrough deck", "tucked"]) &&
    !reading.has(["settle", "set up", "mission", "offensive", "sell"]),
  context: [
    "too",
    "Breakthrough card",
    "Resource card",
    "Inventium planet",
    "Planet",
    "tucked",
    "pay",
    "hand",
    "action",
  ],
  readFacts(reading, asked) {
    const ofOwnDeck =
      reading.has("Breakthrough deck", STATED) || !reading.has(["empty", "discard pile", "discard", "reshuffle"]);
    if (asked === RESHUFFLED && ofOwnDeck && !reading.has("Resource deck"))
      reading.doubt("This rule is about the Resource deck running out.");
    if (asked === ORDINARY && reading.has(["Inventium planet", "Planet", "produce", "exploit", "mine the planets"]))
      reading.doubt("It is not clear that this is about paying.");
    if (hasWords(reading.tagged, /\bhand (limit|size|cap)\b/))
      reading.doubt("This rulebook speaks only of the Assembly limit.");
    if (asked === TUCKED && reading.has(["Assembly limit", "standard planet"]))
      reading.doubt("It is not clear whether the limit or the tucked cards are asked about.");
    return asked === WITHIN_LIMIT ? readPayment(reading) : {};
  },
});
