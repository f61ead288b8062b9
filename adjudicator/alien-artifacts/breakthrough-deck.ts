import { z } from "zod";
import type { Reading } from "../reader/reading.js";
import { is, type Mention, means } from "../reader/tagging.js";

/** Settling and exploiting both take this many cards. */
export const FULL_DRAW = 3;

const SIZES = ["1", "2", "3 or more"] as const;

export const deckFacts = {
  empty: z.boolean().describe("Is the Breakthrough deck empty?").meta({ label: "Breakthrough deck empty" }),
  left: z.enum(SIZES).describe("How many cards are left in the Breakthrough deck?").meta({ label: "Cards left in it" }),
};

export type Deck = z.output<z.ZodObject<typeof deckFacts>>;

/** How many of a full draw the deck can supply. */
export function available(deck: Deck): number {
  return deck.empty ? 0 : SIZES.indexOf(deck.left) + 1;
}

function sized(cards: number): Partial<Deck> {
  return cards ? { empty: false, left: SIZES[Math.min(cards, FULL_DRAW) - 1] } : { empty: true };
}

function describesDeck(reading: Reading, mention: Mention): boolean {
  const { clause } = mention;
  const has = (terms: string[]): boolean => reading.find(terms, { clause }).length > 0;
  const beside = (terms: string[]): boolean => reading.beside(mention).some((other) => is(other, terms));
  const counted = beside(["Breakthrough deck"]) || (beside(["Breakthrough card"]) && !beside(["hand"]));
  if (beside(["Resource deck", "hand", "discard pile"]) && !counted) return false;
  return clause.role === "stated"
    ? has(["Breakthrough deck", "deck", "left", "empty", "stocked"])
    : has(["left", "empty", "stocked"]);
}

/** What the question says of the Breakthrough deck: "is empty", "has 2 cards", "none left", "is full". */
export function readDeck(reading: Reading): Partial<Deck> {
  const said = (terms: string[]): Mention[] => reading.find(terms).filter((mention) => describesDeck(reading, mention));
  const isCount = (number: Mention): boolean =>
    !reading.has(["Inventium planet", "Planet"], { after: number, within: 0 }) &&
    (number.clause.role === "stated" || reading.has("left", { after: number, within: 2 }));
  const numbers = said(["number"]).filter(isCount);
  const states = said(["empty", "stocked"]);
  const stock = said(["left", "Breakthrough card", "Breakthrough deck"]).filter(
    ({ clause }) => clause.role === "stated",
  );
  const all = [...numbers, ...states, ...stock];
  reading.use(...all);
  if (all.some(({ unsure }) => unsure) || reading.has("unsure") || numbers.length > 1) return {};
  const [number] = numbers;
  if (number) return number.negated ? {} : sized(number.amount ?? 0);
  const [state] = states;
  if (state && means(state, "empty")) return { empty: !state.negated };
  if (state) return state.negated ? {} : sized(FULL_DRAW);
  if (stock.some(({ negated }) => negated)) return { empty: true };
  return stock.some((mention) => means(mention, "left")) ? { empty: false } : {};
}
