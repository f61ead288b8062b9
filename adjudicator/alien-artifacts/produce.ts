import { z } from "zod";
import { blocked, decided, met, metIf, open, type Step } from "../core/step.js";
import { ASKED, type Reading } from "../reader/reading.js";
import { means } from "../reader/tagging.js";
import { hasWords } from "../reader/word-order.js";
import { defineTopic } from "../topic.js";
import { available, deckFacts, FULL_DRAW, readDeck } from "./breakthrough-deck.js";

const EXPLOIT = "Exploit an Inventium Planet";
const RESOURCES = "Breakthrough Resources";
const BREAKTHROUGH_DECK = "the Breakthrough deck";
const RESOURCE_DECK = "the Resource deck";
const BREAKTHROUGH = ["Breakthrough deck", "Breakthrough card"];
const ORDINARY = ["Resource deck", "Resource card"];
const WHICH_DECK = "Which deck does it draw from?";
const HOW_MANY = "How many cards does it produce?";
const STOPS = "Does an empty Breakthrough deck stop production?";
const ONLY_MINING = "Does it take Breakthrough cards only in Mine the Planets?";
const TAKING = ["draw", "produce", "verb", "choose", "mine the planets"];

const facts = {
  planet: z.enum(["Inventium planet", "standard planet"]).describe("Which kind of planet produces?"),
  cause: z
    .enum(["exploiting it", "Mine the Planets", "another effect"])
    .default("Mine the Planets")
    .describe("What makes it produce?"),
  ...deckFacts,
};

type Production = z.output<z.ZodObject<typeof facts>>;

function source(production: Production): Step {
  if (production.planet === "standard planet") {
    return decided(RESOURCE_DECK, "A standard planet produces from the Resource deck.", RESOURCES, "Produce");
  }
  if (production.empty) {
    return decided(
      RESOURCE_DECK,
      "With the Breakthrough deck empty, an Inventium planet draws from the Resource deck.",
      EXPLOIT,
      "Produce",
    );
  }
  if (production.cause === "exploiting it" && available(production) < FULL_DRAW) {
    return open(
      "With 1 or 2 Breakthrough cards left, the Building Bonus reads as all or nothing, while the rule on exploiting turns to the Resource deck only once that deck is empty.",
      EXPLOIT,
      RESOURCES,
    );
  }
  return decided(
    BREAKTHROUGH_DECK,
    "Whatever makes it produce, an Inventium planet draws Breakthrough cards while it can. The Resource deck is a fallback, not a choice.",
    EXPLOIT,
    "Produce",
  );
}

function amount(production: Production): Step {
  return production.planet === "Inventium planet" && production.cause === "exploiting it"
    ? decided(
        FULL_DRAW,
        "Exploiting an Inventium planet produces 3 cards, of one kind or the other.",
        EXPLOIT,
        RESOURCES,
      )
    : open("How much that produces is a base game rule, outside this rulebook.", "Produce");
}

function readCause(reading: Reading): Production["cause"] | undefined {
  const mining = reading.flag("mine the planets");
  if (reading.has("exploit")) return "exploiting it";
  if (mining) return "Mine the Planets";
  return mining === false || reading.has("effect") ? "another effect" : undefined;
}

function readPlanet(reading: Reading): Production["planet"] | undefined {
  const kinds = facts.planet.options;
  const kind = reading.oneOf(kinds, ASKED) ?? reading.oneOf(kinds);
  return kind ?? (reading.has("Inventium") ? "Inventium planet" : undefined);
}

export const produce = defineTopic({
  id: "produce",
  title: "What does a planet produce, and from which deck?",
  restsOn: [EXPLOIT, "Produce", RESOURCES],
  facts: {
    ...facts,
    wanted: z
      .int()
      .min(0)
      .max(15)
      .optional()
      .describe("How many cards do you expect?")
      .meta({ label: "Cards expected" }),
  },
  points: {
    "Do the cards go under the planet?": {
      rule: met("The cards are tucked under the Inventium planet, with the Breakthrough symbol showing.", EXPLOIT),
      cues: [
        {
          asked: ["tucked"],
          given: ["exploit", "Inventium planet"],
          also: ["visible", "Breakthrough section", "number"],
        },
        {
          asked: ["hand"],
          given: ["exploit", "Inventium planet"],
          opposite: true,
          also: ["number"],
          notOf: ["Inventium planet", "Planet"],
        },
      ],
    },
    "Can I choose the Breakthrough section?": {
      rule: ({ planet }) =>
        metIf(
          planet === "Inventium planet",
          "The Breakthrough section can be chosen on an Inventium planet, and on no other.",
          RESOURCES,
          "Produce",
        ),
      cues: [{ asked: ["Breakthrough section"], also: ["section", "tucked", "visible"], permits: true }],
    },
    [STOPS]: {
      rule: blocked(
        "An Inventium planet still produces once the Breakthrough deck is empty: it draws from the Resource deck.",
        EXPLOIT,
        "Produce",
      ),
      cues: [
        { asked: ["negation", TAKING] },
        {
          asked: [
            ["prevent", "skip"],
            ["produce", "Inventium planet"],
          ],
          given: [["empty", "left", "number"]],
        },
      ],
    },
    [ONLY_MINING]: {
      rule: blocked("An Inventium planet takes Breakthrough cards whatever effect makes it produce.", EXPLOIT),
      cues: [{ asked: ["only", BREAKTHROUGH], given: ["mine the planets", "Inventium planet"] }],
    },
    [WHICH_DECK]: {
      rule(production) {
        const deck = source(production);
        if (production.wanted === undefined || deck.outcome !== "decided") return deck;
        const count = amount(production);
        return count.outcome === "decided" && count.value !== production.wanted
          ? [deck, { ...count, outcome: "blocked" }]
          : [deck, count];
      },
      cues: [
        { asked: ["where"] },
        { asked: [ORDINARY, TAKING], claim: RESOURCE_DECK },
        { asked: [BREAKTHROUGH, TAKING], claim: BREAKTHROUGH_DECK },
        { asked: ["that deck", TAKING], given: ["Breakthrough deck"], unless: ORDINARY, claim: BREAKTHROUGH_DECK },
        { asked: ["Breakthrough card", "number"], given: ["exploit"], claim: BREAKTHROUGH_DECK },
        { asked: ["choose"], given: ["prefer", ORDINARY], claim: RESOURCE_DECK },
      ],
    },
    [HOW_MANY]: {
      rule: amount,
      cues: [
        { asked: [["number", "how many"], TAKING], counts: true, also: ["only", "exactly"] },
        { asked: ["how many", "tucked"], counts: true },
      ],
    },
  },
  concerns: (reading) =>
    reading.find(["exploit", "produce", "mine the planets", "Inventium planet", "standard planet"]).length > 0 &&
    !reading.has(["settle", "pay"]) &&
    !reading.find("point", ASKED).length,
  context: [
    "too",
    "Inventium planet",
    "standard planet",
    "Inventium",
    "Planet",
    "exploit",
    "discover",
    "produce",
    "mine the planets",
    "effect",
    "draw",
    "choose",
    "action",
    "deck",
    ...BREAKTHROUGH,
    "number",
  ],
  readFacts(reading, asked) {
    const deck = readDeck(reading);
    if (hasWords(reading.tagged, /\b(another|different) planet/))
      reading.doubt("It is not clear what kind of planet produces.");
    const numbers = reading
      .find("number", ASKED)
      .filter((number) => !reading.has("left", { after: number, within: 2 }));
    const [wanted, another] = numbers.filter(
      (number) => !reading.has(["Inventium planet", "Planet"], { after: number, within: 0 }),
    );
    const planets = reading
      .find("number")
      .filter((number) => reading.has(["Inventium planet", "Planet"], { after: number, within: 0 }));
    if (asked === HOW_MANY && deck.left && deck.left !== "3 or more")
      reading.doubt("With 1 or 2 Breakthrough cards left, ask which deck it draws from.");
    const preferred = reading
      .find("prefer")
      .flatMap((wish) => reading.find([...ORDINARY, ...BREAKTHROUGH], { after: wish, within: 3 }));
    if (
      preferred.some((card) => BREAKTHROUGH.some((term) => means(card, term))) &&
      !reading.has([...ORDINARY, ...BREAKTHROUGH], ASKED)
    ) {
      reading.doubt("It is not clear which deck is asked about.");
    }
    if (asked === STOPS && (!deck.empty || !reading.has("Inventium planet")))
      reading.doubt("It is not clear what would stop it.");
    if (asked === ONLY_MINING && (reading.has("number", ASKED) || reading.has(["left", "empty", "stocked"])))
      reading.doubt('It is not clear what "only" refers to.');
    if (another || (planets.some(({ amount }) => amount !== 1) && !deck.empty && deck.left !== "3 or more")) {
      reading.doubt("Ask about one planet and one kind of card at a time.");
    }
    return {
      planet: readPlanet(reading),
      cause: readCause(reading),
      ...deck,
      wanted: asked === WHICH_DECK ? wanted?.amount : undefined,
    };
  },
});
