import type { Understanding } from "../../core/family.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { hasWords } from "../../reader/word-order.js";
import type { AttackFacts } from "../families/attack.js";
import { arrival, targetIsNew } from "./arrival.js";
import { asksHowMuch, hasKeyword, proposedNumber } from "./asking.js";
import { actorsIn, keepToCard, LOCATIONS, sitesIn } from "./cards.js";
import { combatantsOf, isLoose } from "./combatants.js";
import { opensWith, valueFor } from "./phrases.js";

export const IN_REACH = "its own or an adjacent Band";
export const WEAPON_TERMS = ["ATK", "Orbital", "Orbital Bombardment"] as const;

const STATES = ["Orbital", "Orbital Bombardment", "activate", "Mobilizing", "enter", "thisTurn", "lastTurn"];

type Question = "How much damage does it deal?" | "Which value does it deal?";

function readBand(reading: Reading): AttackFacts["targetBand"] | undefined {
  const adjacent = reading.flag("adjacent");
  if (adjacent === false || reading.take("distant").length) return "a Band that is not adjacent";
  const named = reading.take(["groundBand", "apart"]).length > 0;
  if (adjacent) return IN_REACH;
  return named ? "a Band that may not be adjacent" : undefined;
}

/** In "their unit has Orbital; can mine attack?", "mine" is a card of the same type, and the keyword is not on it. */
function counterpartOf(reading: Reading, verb: Mention): Mention | undefined {
  const [model, another] = actorsIn(reading, STATED);
  if (reading.wordAt(verb.start - 1) !== "mine" || !model || another || reading.sideOf(model) !== "theirs")
    return undefined;
  const isTheirs = ({ clause, start }: Mention): boolean =>
    clause === model.clause && !reading.find("my", { clause }).some((mine) => mine.start < start);
  const denials = reading.find("negation", STATED).filter(({ start }) => reading.wordAt(start - 2) === "mine");
  reading.setAside(...reading.find(STATES).filter(isTheirs), ...denials);
  if (hasWords(reading.tagged, /\bmine (does|has|is)( too| as well| also)?$|\b(so does|as does|like) mine/, "stated")) {
    reading.doubt("Say which keywords your own card has.");
  }
  reading.use(model);
  return model;
}

/** Whether something attacks: a card that is named, or one that a keyword implies. */
function hasAttacker(reading: Reading, verb: Mention, attacker: Mention | undefined, implied: boolean): boolean {
  if (!attacker) return implied && reading.wordAt(verb.start - 1) !== "mine";
  // In 'it affects "Units", so does it hit a Fighter?' a card's text is speaking, and nothing attacks.
  const quoted = reading.tagged.tokens[attacker.start]?.midQuote;
  const affected = reading.has(["trigger", "target"], { before: attacker, within: 2 });
  return !quoted && !affected && !is(attacker, LOCATIONS);
}

function readEngagement(reading: Reading, verb: Mention): Partial<AttackFacts> | undefined {
  const { attacker: named, target } = combatantsOf(reading, verb);
  keepToCard(reading, named, STATES);
  const attacker = named ?? counterpartOf(reading, verb);
  const bombards =
    reading.has("bombard") || (!target && reading.has("Orbital Bombardment", { ...ASKED, before: verb }));
  const bombardment =
    hasKeyword(reading, "Orbital Bombardment") || (bombards && !reading.find("Orbital Bombardment").length);
  const orbital = hasKeyword(reading, "Orbital");
  const unit = "Character or Ground Unit";
  const types = {
    "Capital Ship": "Capital Ship",
    Fighter: "Fighter",
    Character: unit,
    "Ground Unit": unit,
    Unit: unit,
  } as const;
  const byOrbital = orbital && !attacker ? unit : undefined;
  const byKeyword = bombardment || bombards ? "Capital Ship" : byOrbital;
  const given = {
    attacker: valueFor(attacker, types) ?? byKeyword,
    target:
      is(target, LOCATIONS) || (bombards && !target)
        ? "Location"
        : valueFor(target, { ...types, Spacecraft: "Spacecraft in the Space Band" }),
  } as const;
  if (!given.target || !hasAttacker(reading, verb, attacker, byKeyword !== undefined)) return undefined;
  if (attacker && target && reading.has("my", { before: target, within: 1 }) && reading.sideOf(attacker) === "mine") {
    reading.doubt("The glossary does not deal with attacks on your own cards.");
  }
  const elsewhere = sitesIn(reading).some((site) => reading.has("other", { before: site, within: 0 }));
  const apart = elsewhere || reading.has(["apart", "adjacent", "distant"]);
  if (reading.has("activate") || !reading.has(["deploy", "play", "enter"])) reading.allow("thisTurn");
  if (attacker && reading.has("activate", STATED)) reading.allow("Drone", STATED);
  reading.allow(["Space Band", "hosted", "Fighter", "ATK", "deploy", "bombard", "lastTurn"]);
  return {
    ...given,
    attackerLoose: named && given.attacker === "Fighter" ? isLoose(reading, named, target) : undefined,
    targetLoose: target && given.target === "Fighter" ? isLoose(reading, target, attacker) : undefined,
    orbital: orbital || undefined,
    bombardment: bombardment || undefined,
    together: reading.flag("together") ?? (apart ? false : undefined),
    // "Can Orbital Bombardment hit Characters?" asks what the keyword is for, not about a card that may be out of reach.
    targetBand: readBand(reading) ?? (attacker || reading.has("side") ? undefined : IN_REACH),
    activated: reading.flag("activate"),
    mobilizing:
      reading.flag("Mobilizing") ?? ((arrival(reading) === "this turn" && !targetIsNew(reading, verb)) || undefined),
    attackValue: reading.amount("ATK") ?? reading.amount("attack", STATED),
    keywordValue: bombardment || orbital ? reading.amount(["Orbital", "Orbital Bombardment"]) : undefined,
  };
}

/** "Does it deal 3?", "does it attack for 3?" and "how much?", as against "can it attack?". */
function asksAboutDamage(reading: Reading, verb: Mention): boolean {
  return (
    !is(verb, ["attack", "bombard", "target"]) ||
    reading.has("damage", ASKED) ||
    reading.wordAt(verb.end) === "for" ||
    asksHowMuch(reading)
  );
}

export function readAttack(reading: Reading): Understanding<AttackFacts & { question: Question }> | undefined {
  const verb =
    reading.asks(["attack", "bombard"]) ??
    reading.asks("damage") ??
    (reading.has(WEAPON_TERMS) ? reading.asks(["use", "add", "target"]) : undefined);
  if (!verb) return undefined;
  const aboutDamage = asksAboutDamage(reading, verb);
  if (reading.has(["back", "every"], ASKED) || (!reading.has("type") && opensWith(reading, "is"))) return undefined;
  const claimed = aboutDamage ? proposedNumber(reading, is(verb, "damage") ? {} : { after: verb }) : undefined;
  const blow = is(verb, ["attack", "bombard"]) ? verb : (reading.take(["attack", "bombard"])[0] ?? verb);
  const engagement = readEngagement(reading, blow);
  if (!engagement) return undefined;
  if (!aboutDamage) return { facts: engagement };
  // To ask for the damage is to take the target's being in reach for granted.
  const given = { ...engagement, targetBand: engagement.targetBand ?? IN_REACH };
  if (reading.has("take", ASKED) || reading.has(["Device", "give", "bonus"]))
    reading.doubt("It is not clear which value is dealt, and to which card.");
  reading.allow(["damage", "attack", "bombard", "choose"]);
  if (is(verb, "use")) reading.allow("must");
  if (claimed !== undefined || asksHowMuch(reading)) {
    return { facts: { ...given, question: "How much damage does it deal?" }, claim: claimed };
  }
  const named = reading.take(WEAPON_TERMS, { ...ASKED, after: verb });
  if (!named.length && !is(verb, "add")) return is(verb, "use") ? undefined : { facts: engagement };
  const claim =
    named.length > 1 || reading.take("add").length || is(verb, "add") ? "both" : named[0]?.meanings[0]?.name;
  return { facts: { ...given, question: "Which value does it deal?" }, claim };
}
