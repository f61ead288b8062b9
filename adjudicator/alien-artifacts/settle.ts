import { counted } from "../../base/phrasing.js";
import { blocked, decided, met, metIf, open } from "../core/step.js";
import { defineTopic } from "../topic.js";
import { available, deckFacts, readDeck } from "./breakthrough-deck.js";

const SETTLE = "Settle an Inventium Planet";
const PLANETS = ["Planet", "Inventium planet"];
const DISCARDING = ["discard", "discard pile"];

export const settle = defineTopic({
  id: "settle",
  title: "What happens when I settle an Inventium planet?",
  restsOn: [SETTLE],
  facts: deckFacts,
  points: {
    "Do Resource cards make up a shortfall?": {
      rule: blocked("Only what the Breakthrough deck holds is discarded. Nothing makes up the difference.", SETTLE),
      cues: [
        { asked: ["top up"], also: [...DISCARDING, "Resource card", "Resource deck", "number", "extra"] },
        { asked: ["discard", "Resource card"], also: ["number", "extra"] },
      ],
    },
    "Do the Breakthrough cards go to me?": {
      rule: blocked("The cards go to the Resource discard pile, never to a hand or under the planet.", SETTLE),
      cues: [
        { asked: [["hand", "keep"]], also: ["number"], notOf: PLANETS },
        { asked: ["tucked"], also: ["number"] },
      ],
    },
    "Are the cards shuffled into the Resource deck at once?": {
      rule: blocked(
        "The cards go to the Resource discard pile, and reach the deck only when that is reshuffled.",
        SETTLE,
        "Breakthrough Resources",
      ),
      cues: [{ asked: ["shuffle", "Resource deck"], also: ["number"] }],
    },
    "How many cards are discarded?": {
      rule(deck) {
        const cards = available(deck);
        return decided(
          cards,
          `Settling moves ${counted(cards, "card")} from the Breakthrough deck to the Resource discard pile: 3, or as many as are left.`,
          SETTLE,
        );
      },
      cues: [
        {
          asked: [["number", "how many"], DISCARDING],
          counts: true,
          also: ["only", "exactly", "Resource deck", "left"],
        },
      ],
    },
    "Do Breakthrough cards go to the discard pile?": {
      rule: ({ empty }) =>
        metIf(
          !empty,
          empty
            ? "The Breakthrough deck is empty, so nothing is discarded."
            : "Settling moves up to 3 Breakthrough cards to the Resource discard pile.",
          SETTLE,
        ),
      cues: [{ asked: [DISCARDING], also: ["Resource deck", "both"], notOf: PLANETS }],
    },
    "Do I gain the permanent bonus?": {
      rule: met("Settling gives the planet's permanent bonus, however many Breakthrough cards are left.", SETTLE),
      cues: [{ asked: ["bonus"], also: ["too"] }],
    },
    "Can I settle while the Breakthrough deck is short?": {
      rule: met("A short Breakthrough deck does not stop you: discard as many as it has.", SETTLE),
      cues: [{ asked: ["can", "settle"], given: [["left", "empty"]], permits: true }],
    },
    "What is the bonus?": { rule: open("The permanent bonuses are not listed in this rulebook.", SETTLE) },
  },
  concerns: (reading) => reading.find("settle").length > 0,
  context: [
    "too",
    "settle",
    "Inventium planet",
    "Inventium",
    "Planet",
    "Breakthrough card",
    "Breakthrough deck",
    "deck",
    "draw",
    "move",
    "after",
  ],
  readFacts(reading) {
    if (reading.has(["standard planet", "exploit"]))
      reading.doubt("This rule covers only settling an Inventium planet.");
    return readDeck(reading);
  },
});
