import type { Reading, Terms } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { isPassive, isSite } from "./cards.js";
import { hasUnknownSubject } from "./players.js";

const NOUNS = ["type", "Drone", "Civilian", "disguise", "host", "initiator", "target", "their", "killer"];

/** What an event such as "died" or "flipped" happens to: its object, or else its subject. Nothing where that is "it". */
export function undergoerOf(reading: Reading, event: Mention): Mention | undefined {
  if (/^(it|her|him)$/.test(reading.wordAt(event.end))) return undefined;
  const isNoun = (noun: Mention): boolean =>
    !isSite(reading, noun) && !(is(noun, "their") && reading.has(NOUNS, { after: noun, within: 1 }));
  const joined = (from: number, to: number): boolean =>
    reading.tagged.tokens.slice(from, to).some(({ word }) => word === "and");
  const [object] = isPassive(reading, event)
    ? []
    : reading.find(NOUNS, { after: event, within: 3 }).filter((noun) => isNoun(noun) && !joined(event.end, noun.start));
  return (
    object ??
    reading
      .find(NOUNS, { before: event, clause: event.clause })
      .findLast((noun) => isNoun(noun) && !joined(noun.end, event.start))
  );
}

/** Whether the question tells of such an event happening to one of these, or to an "it" that may be one. */
export function befalls(reading: Reading, events: Terms, cards: Terms): boolean {
  return reading.find(events).some((event) => {
    const card = undergoerOf(reading, event);
    if (!card) return !hasUnknownSubject(reading, event) && !reading.tagged.strangers.includes(event.start - 2);
    return is(card, cards) || reading.has(cards, { before: card, within: 0 });
  });
}
