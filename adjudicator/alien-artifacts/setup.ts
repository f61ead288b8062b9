import { z } from "zod";
import { readDataFile } from "../../base/game-data.js";
import { packagePath } from "../../base/package-path.js";
import { decided, met, open } from "../core/step.js";
import { ASKED, type Reading } from "../reader/reading.js";
import { hasWords } from "../reader/word-order.js";
import { defineTopic } from "../topic.js";

const KINDS = ["Technology", "Ship", "Planet", "Breakthrough card"] as const;
const NAMED_BY = [
  ["Breakthrough card", ["Breakthrough card"]],
  ["Technology", ["Technology"]],
  ["Ship", ["Ship", "Inventium ship"]],
  ["Planet", ["Planet", "Inventium planet"]],
] as const;
const IN_PLAY = [
  "settle",
  "exploit",
  "produce",
  "pay",
  "reshuffle",
  "discard pile",
  "empty",
  "mine the planets",
  "draw",
];
const OWN_DECK = "a deck of their own";
const BASE_DECK = "the base game's deck";

const components = readDataFile(
  packagePath("data", "alien-artifacts", "components.yaml"),
  z.record(z.enum(KINDS), z.object({ count: z.int(), joinsBaseDeck: z.boolean() })),
);

function readKind(reading: Reading, asked: string | undefined): (typeof KINDS)[number] | undefined {
  const named = (where = {}): (typeof KINDS)[number][] =>
    NAMED_BY.filter(([, terms]) => reading.has(terms, where)).map(([kind]) => kind);
  const all = named(ASKED).length ? named(ASKED) : named();
  // In "the Ships in Breakthrough" it names the expansion.
  const isTitle = reading.find("Breakthrough card").every(({ text }) => /^breakthrough$/i.test(text));
  const kinds = all.length > 1 && isTitle ? all.filter((kind) => kind !== "Breakthrough card") : all;
  const alike = asked === "Where do they go?" && !kinds.includes("Breakthrough card");
  if (
    kinds.length &&
    !kinds.includes("Breakthrough card") &&
    reading.find("Resource deck", ASKED).some(({ text }) => /resource/i.test(text))
  ) {
    reading.doubt("Only Resource cards go into the Resource deck.");
  }
  if (kinds.length > 1 && !alike) reading.doubt("Ask about one kind of card at a time.");
  return kinds[0] ?? (reading.has("Breakthrough deck") ? "Breakthrough card" : undefined);
}

export const setup = defineTopic({
  id: "setup",
  title: "How is the expansion set up, and what is in it?",
  restsOn: ["Set Up Changes", "Components"],
  facts: { card: z.enum(KINDS).describe("Which of the expansion's cards?") },
  points: {
    "How many are there?": {
      rule: ({ card }) =>
        decided(
          components[card].count,
          `The expansion has ${components[card].count} of this kind: ${card}.`,
          "Components",
        ),
      cues: [{ asked: [["number", "how many"]], counts: true, also: ["total", "exactly", "only"] }],
    },
    "Where do they go?": {
      rule: ({ card }) =>
        components[card].joinsBaseDeck
          ? decided(BASE_DECK, `Each new ${card} is shuffled into the base game's ${card} deck.`, "Set Up Changes")
          : decided(
              OWN_DECK,
              "Breakthrough cards form a deck of their own, beside the Resource deck.",
              "Set Up Changes",
            ),
      cues: [
        {
          asked: ["separate"],
          claim: OWN_DECK,
          also: ["keep", "shuffle", "Resource deck", "base deck", "face down", "number"],
        },
        { asked: ["Resource deck"], claim: BASE_DECK, also: ["shuffle", "number"] },
        {
          asked: ["shuffle", ["base deck", "deck", "Resource card", "standard planet", "ordinary ship"]],
          claim: BASE_DECK,
          also: ["number"],
        },
        { asked: ["base deck"], claim: BASE_DECK, also: ["number"] },
        { asked: ["where"] },
      ],
    },
    "Is the Breakthrough deck face down?": {
      rule: met("The Breakthrough deck is shuffled and laid face down.", "Set Up Changes"),
      cues: [
        { asked: ["face down"], given: [["Breakthrough card", "Breakthrough deck"]], also: ["shuffle"] },
        { asked: ["visible"], given: [["Breakthrough card", "Breakthrough deck"]], opposite: true },
      ],
    },
    "How is the base game set up?": {
      rule: open("The base game's set-up is outside this rulebook.", "Set Up Changes"),
    },
  },
  concerns: (reading) =>
    reading.has(["set up", "box", "face down"]) ||
    (reading.has("visible") && reading.has("Breakthrough deck")) ||
    (reading.has(["new", "shuffle", "separate"]) && !reading.has(IN_PLAY)),
  context: [
    ...NAMED_BY.flatMap(([, terms]) => terms),
    "Breakthrough deck",
    "deck",
    "set up",
    "box",
    "new",
    "Inventium",
    "expansion",
  ],
  readFacts(reading, asked) {
    if (hasWords(reading.tagged, /\bbase( game)? box\b/))
      reading.doubt("This rulebook lists only what the expansion adds.");
    const decks = reading
      .find("base deck", ASKED)
      .flatMap(({ text }) => text.toLowerCase().match(/ship|planet|tech/) ?? []);
    const cards = reading.find(["Ship", "Planet", "Technology"], ASKED).map(({ text }) => text.toLowerCase());
    if (cards.length && decks.some((deck) => !cards.some((card) => card.startsWith(deck))))
      reading.doubt("Each kind of card joins its own deck.");
    if (reading.has("hand") || reading.has(IN_PLAY, ASKED))
      reading.doubt("That is not part of the expansion's set-up.");
    if (asked === "How many are there?" && !reading.has(["box", "new", "Breakthrough card", "Breakthrough deck"])) {
      reading.doubt("Only the expansion's own cards are counted here.");
    }
    return { card: readKind(reading, asked) };
  },
});
