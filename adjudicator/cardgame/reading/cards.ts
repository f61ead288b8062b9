import { type Reading, type Side, STATED, type Terms, type Where } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { valueFor } from "./phrases.js";

const ADJECTIVES = ["keyword", "face", "faction", "stat", "Civilian", "other", "type", "adjacent"];
const PLACE_WORDS = /^(on|onto|at|to|aboard|in|into|from|inside|occupy|occupying|occupies|board)$/;

export const UNITS = ["Character", "Ground Unit", "Unit"];
export const LOCATIONS = ["Planetary Location", "Surface Location", "Location"];
export const SHIPS = ["Capital Ship", "Fighter", "Spacecraft"];

/** The cards that are named by type. In "a Fighter Spacecraft" the first word says it all. */
export function cardsIn(reading: Reading, where: Where = {}): Mention[] {
  const cards = reading.find("type", where);
  const isGeneral = (card: Mention): boolean => is(card, ["Spacecraft", "Unit", "Location"]);
  const repeats = (card: Mention): boolean =>
    cards.some(
      (other) =>
        other.end === card.start &&
        !reading.isPossessive(other) &&
        other.clause === card.clause &&
        ((isGeneral(card) && !is(other, UNITS) && !is(card, "Unit")) || other.meanings[0] === card.meanings[0]),
    );
  return cards.filter((card) => !repeats(card));
}

/** Whether a card is named as a place: the ship of "aboard my ship". */
export function isSite(reading: Reading, card: Mention): boolean {
  const aimedAt = reading.find("attack", { before: card, within: 3 }).some(({ text }) => / (on|at)$/.test(text));
  return !aimedAt && PLACE_WORDS.test(reading.wordBefore(card, ADJECTIVES));
}

export function sitesIn(reading: Reading, where: Where = {}): Mention[] {
  return cardsIn(reading, where).filter((card) => isSite(reading, card));
}

/** The cards that do something or have it done to them. */
export function actorsIn(reading: Reading, where: Where = {}): Mention[] {
  return cardsIn(reading, where).filter((card) => !isSite(reading, card));
}

/** The first thing named ahead of a verb in its clause, other than as a place or an owner. */
export function subjectOf(reading: Reading, verb: Mention): Mention | undefined {
  return reading
    .find(["type", "host", "permanent", "Drone", "counterKind", "counter"], { before: verb, clause: verb.clause })
    .find((noun) => !isSite(reading, noun) && !reading.isPossessive(noun));
}

/** The card that a question is about: named in the verb's clause, or else the first one named before. */
export function cardActing(reading: Reading, verb: Mention, types: readonly string[]): Mention | undefined {
  const cards = actorsIn(reading).filter((card) => is(card, types));
  const card = cards.find(({ clause }) => clause === verb.clause) ?? cards[0];
  if (!card?.negated) reading.use(card);
  return card;
}

/** "My other unit", "a third Character", "a different Civilian". */
export function isAnother(reading: Reading, card: Mention): boolean {
  return reading.has(["other", "several"], { before: card, within: 0 });
}

/** "My plain unit", "my unit has no keywords". */
export function isPlain(reading: Reading, card: Mention): boolean {
  return (
    /^(plain|ordinary|regular|normal|basic|vanilla)$/.test(reading.wordAt(card.start - 1)) ||
    reading.has("plain", { after: card, within: 1 })
  );
}

/** Whether two mentions cannot be one card: by their types, by whose they are, or by "my other ...". */
export function areDifferent(reading: Reading, a: Mention, b: Mention): boolean {
  if (a === b) return false;
  const general = is(a, ["Unit", "Spacecraft", "Location"]) || is(b, ["Unit", "Spacecraft", "Location"]);
  const related = [UNITS, SHIPS, LOCATIONS].some((group) => is(a, group) && is(b, group));
  const sides = new Set([a, b].flatMap((card) => reading.sideOf(card) ?? []));
  const another = [a, b].some((card) => isAnother(reading, card));
  return (
    a.clause === b.clause || another || sides.size > 1 || !(a.meanings[0] === b.meanings[0] || (general && related))
  );
}

/** In "their unit has Orbital, but my unit doesn't" the keyword is left to be understood. */
function readEllipsis(reading: Reading, card: Mention, terms: Terms): void {
  for (const denial of reading.find("negation", STATED)) {
    const [state] = reading.find(terms, { before: denial }).slice(-1);
    const ends = denial.end === denial.clause.end && /^(has|have|does|do)$/.test(reading.wordAt(denial.start - 1));
    const lacking = actorsIn(reading, { before: denial, within: 1 }).at(-1);
    if (!ends || !lacking || state?.clause.sentence !== denial.clause.sentence) continue;
    reading.setAside(denial, ...(areDifferent(reading, lacking, card) ? [] : [state]));
  }
}

/** Drops keywords and states that are said of some other card: the Orbital of "their unit has Orbital; can mine ...?". */
export function keepToCard(reading: Reading, card: Mention | undefined, terms: Terms): void {
  if (!card || reading.has(["flip", "Twist"])) return;
  readEllipsis(reading, card, terms);
  if (isPlain(reading, card))
    reading.setAside(
      ...reading
        .find(terms)
        .filter(
          (state) =>
            is(state, "keyword") &&
            !is(state, "Mobilizing") &&
            !state.negated &&
            state.clause.role === "stated" &&
            !reading.has(terms, { after: card, within: 2 }),
        ),
    );
  for (const state of reading.find(terms)) {
    const actors = actorsIn(reading, { clause: state.clause });
    const described = actors.find(({ start }) => start === state.end);
    const earlier = actors.filter(({ start }) => start < state.start);
    // "Can it attack a ship without Orbital?" is about the subject, and so is a state that is denied.
    const trailing = state.negated || earlier.includes(card);
    // In "it has Orbital and the ship is adjacent", the ship starts a statement of its own.
    const later = actors.find((actor) => reading.wordBefore(actor) !== "and");
    const holder = described ?? (trailing ? undefined : (earlier.at(-1) ?? later));
    if (holder && (described || state.clause.role === "stated") && areDifferent(reading, holder, card))
      reading.setAside(state);
  }
}

/** Whether the question brings in a second card of a kind: "my other unit". */
export function namesAnother(reading: Reading, types: readonly string[], where: Where = {}): boolean {
  return reading.find(types, where).some((card) => isAnother(reading, card));
}

/** Whether one card destroys another, so that it is not the first that is destroyed. */
export function isKiller(reading: Reading, killers: Terms): boolean {
  return reading
    .find("destroy")
    .some(
      (verb) =>
        !isPassive(reading, verb) &&
        reading.has(killers, { before: verb, within: 1 }) &&
        reading.has(["type", "Civilian"], { after: verb, within: 3 }),
    );
}

/** As `sideOf`, and also from "a Location that I do not control" and "my opponent controls a Location". */
export function ownerOf(reading: Reading, card: Mention): Side | undefined {
  if (reading.take("foreign", { after: card }).some(({ start }) => start - card.end <= 3)) return "theirs";
  const held = /^(controls|owns|has)$/.test(reading.wordBefore(card, ADJECTIVES));
  return reading.sideOf(card) ?? (held && reading.has("them", { before: card, within: 3 }) ? "theirs" : undefined);
}

/** Whether the place that a verb leads to belongs to the player who acts. */
export function isOwnSite(reading: Reading, site: Mention, verb: Mention, card?: Mention): boolean | undefined {
  const owners = [
    site,
    ...cardsIn(reading).filter((other) => other !== card && other.meanings[0] === site.meanings[0]),
  ];
  const owner = owners.map((one) => ownerOf(reading, one)).find(Boolean);
  const [subject] = reading.find(["me", "them"], { before: verb, clause: verb.clause });
  // "She" and "he" are as often a Character as a player.
  const player = subject && !/^s?he$/i.test(subject.text) ? (is(subject, "me") ? "mine" : "theirs") : undefined;
  return owner && owner === ((card && reading.sideOf(card)) ?? player ?? "mine");
}

/** "be attacked", "gets destroyed", "attacked by". */
export function isPassive(reading: Reading, verb: Mention): boolean {
  const helper = /^(be|been|being|get|gets|got|getting|was|were|is)$/;
  const helped = [1, 2].some((back) => helper.test(reading.wordAt(verb.start - back)));
  return reading.wordAt(verb.end) === "by" || (helped && /(ed|hit|shot)$/.test(reading.wordAt(verb.start)));
}

/** A plain "Spacecraft" could be either kind of ship, so it stays unknown. */
export function kindOfCard(
  card: Mention | undefined,
): "Capital Ship" | "Fighter" | "Character or Ground Unit" | undefined {
  if (is(card, SHIPS)) return valueFor(card, { "Capital Ship": "Capital Ship", Fighter: "Fighter" });
  return "Character or Ground Unit";
}
