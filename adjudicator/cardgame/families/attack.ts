import type { z } from "zod";
import { blocked, decided, met, open, remark, type Step } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { amount, choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { arrival, targetIsNew } from "../reading/arrival.js";
import { asksHowMuch, hasKeyword, proposedNumber } from "../reading/asking.js";
import { keepToCard, LOCATIONS, sitesIn } from "../reading/cards.js";
import { combatantsOf, isLoose } from "../reading/combatants.js";
import { opensWith, says, valueFor } from "../reading/phrases.js";

const FIGHTERS = "Non-Capital Spacecraft";
const IN_REACH = "its own or an adjacent Band";

const facts = {
  attacker: choice("What is attacking?", ["Capital Ship", "Fighter", "Character or Ground Unit"]),
  attackerLoose: yesNo("Is the attacking Fighter on its own in the Space Band, deployed to no card?").meta({
    label: "Attacker loose in the Space Band",
  }),
  target: choice("What is it attacking?", [
    "Capital Ship",
    "Fighter",
    "Spacecraft in the Space Band",
    "Character or Ground Unit",
    "Location",
  ]),
  targetLoose: yesNo("Is the targeted Fighter on its own in the Space Band, deployed to no card?").meta({
    label: "Target loose in the Space Band",
  }),
  orbital: yesNo("Does the attacker have Orbital?").default(false),
  bombardment: yesNo("Does the attacker have Orbital Bombardment?")
    .meta({ label: "Orbital Bombardment" })
    .default(false),
  targetBand: choice("Where is the target, seen from the attacker?", [
    IN_REACH,
    "a Band that is not adjacent",
    "a Band that may not be adjacent",
  ]),
  together: yesNo("Are the two at the same Location or aboard the same ship?")
    .meta({ label: "At the same place" })
    .default(true),
  activated: yesNo("Has the attacker been activated this turn?").default(false),
  mobilizing: yesNo("Did the attacker enter the Map this turn?").default(false),
  attackValue: amount("What is the attacker's ATK?"),
  keywordValue: amount("What is its Orbital or Orbital Bombardment value?"),
};

type Facts = z.output<z.ZodObject<typeof facts>>;
type Weapon = "ATK" | "Orbital" | "Orbital Bombardment";

function reach({ targetBand }: Facts, keyword: Weapon, cite: string): Step {
  if (targetBand === IN_REACH) return met(`${keyword} lets it attack that target in ${IN_REACH}.`, cite);
  if (targetBand === "a Band that is not adjacent") return blocked(`${keyword} reaches only ${IN_REACH}.`, cite);
  return open(`${keyword} reaches ${IN_REACH}, but the glossary never says which Bands are adjacent.`, cite, "Band");
}

function intoSpace(f: Facts, fromSpace: boolean): [Step, Weapon] {
  if (f.attacker === "Capital Ship") {
    return [met("A Capital Ship may attack any Spacecraft that is in the Space Band.", "Capital Ship"), "ATK"];
  }
  if (fromSpace) {
    return [
      met(
        "A Fighter on its own in the Space Band counts as a Spacecraft in combat, so it can attack them freely.",
        FIGHTERS,
      ),
      "ATK",
    ];
  }
  if (f.orbital) return [reach(f, "Orbital", "18.59"), "Orbital"];
  const who =
    f.attacker === "Fighter"
      ? "A Fighter at a Location or aboard a ship fights as a Ground Unit, which"
      : "A Character or Ground Unit";
  return [
    blocked(`${who} needs Orbital or a like ability to attack into the Space Band.`, "18.59", "Capital Ship", FIGHTERS),
    "ATK",
  ];
}

function ontoGround(f: Facts, fromSpace: boolean): [Step, Weapon] {
  if (f.attacker === "Capital Ship") {
    if (f.bombardment) return [reach(f, "Orbital Bombardment", "18.4"), "Orbital Bombardment"];
    return [
      blocked(
        "Without Orbital Bombardment, a Capital Ship attacks only Spacecraft in the Space Band.",
        "Capital Ship",
        "18.4",
      ),
      "ATK",
    ];
  }
  if (fromSpace) {
    return [
      open(
        "A Fighter in the Space Band fights as a Spacecraft. Whether it can reach ground targets is not stated.",
        FIGHTERS,
      ),
      "ATK",
    ];
  }
  if ((f.attacker === "Fighter" || f.target === "Fighter") && f.target !== "Location" && f.together) {
    return [
      met(
        "A Fighter at a Location or aboard a ship fights, and is attacked, as a Ground Unit, so no keyword is needed.",
        FIGHTERS,
      ),
      "ATK",
    ];
  }
  return [
    open("Range between cards on the ground belongs to parts 11 and 14, which the glossary does not hold.", "Band"),
    "ATK",
  ];
}

function engage(f: Facts): [Step[], Weapon] {
  const fromSpace = f.attacker === "Capital Ship" || (f.attacker === "Fighter" && f.attackerLoose);
  const inSpace =
    f.target === "Fighter" ? f.targetLoose : f.target === "Capital Ship" || f.target === "Spacecraft in the Space Band";
  const [step, weapon] = inSpace ? intoSpace(f, fromSpace) : ontoGround(f, fromSpace);
  const place = inSpace
    ? "on its own in the Space Band is a Spacecraft"
    : "at a Location or aboard a ship is a Ground Unit";
  return [[...(f.target === "Fighter" ? [remark(`As a target, a Fighter ${place}.`, FIGHTERS)] : []), step], weapon];
}

const WEAPONS: Record<Weapon, [text: string, cite: string]> = {
  ATK: ["No keyword's value stands in against this target, so it deals its ATK", "18.4"],
  Orbital: ["An attack made through Orbital deals the Orbital value", "18.59"],
  "Orbital Bombardment": ["The Orbital Bombardment value stands in for ATK, even where it is lower", "18.4"],
};

const WEAPON_TERMS = Object.keys(WEAPONS);

function readBand(reading: Reading): Facts["targetBand"] | undefined {
  const adjacent = reading.flag("adjacent");
  if (adjacent === false || reading.take("distant").length) return "a Band that is not adjacent";
  const named = reading.take(["groundBand", "apart"]).length > 0;
  if (adjacent) return IN_REACH;
  return named ? "a Band that may not be adjacent" : undefined;
}

function readEngagement(reading: Reading, verb: Mention): Partial<Facts> | undefined {
  const { attacker, target } = combatantsOf(reading, verb);
  keepToCard(reading, attacker, [
    "Orbital",
    "Orbital Bombardment",
    "activate",
    "Mobilizing",
    "enter",
    "thisTurn",
    "lastTurn",
  ]);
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
  const byKeyword = bombardment || bombards ? "Capital Ship" : orbital && !attacker ? unit : undefined;
  const given = {
    attacker: valueFor(attacker, types) ?? byKeyword,
    target:
      is(target, LOCATIONS) || (bombards && !target)
        ? "Location"
        : valueFor(target, { ...types, Spacecraft: "Spacecraft in the Space Band" }),
  } as const;
  // In 'it affects "Units", so does it hit a Fighter?' a card's text is speaking, and nothing attacks.
  const quoted = attacker && reading.tagged.tokens[attacker.start]?.midQuote;
  const affected = attacker && reading.has(["trigger", "target"], { before: attacker, within: 2 });
  if (
    quoted ||
    affected ||
    (!attacker && reading.wordAt(verb.start - 1) === "mine") ||
    !given.target ||
    is(attacker, LOCATIONS) ||
    (!attacker && !byKeyword)
  )
    return undefined;
  if (attacker && target && reading.has("my", { before: target, within: 1 }) && reading.sideOf(attacker) === "mine") {
    reading.doubt("The glossary does not deal with attacks on your own cards.");
  }
  const elsewhere = sitesIn(reading).some((site) => reading.has("other", { before: site, within: 0 }));
  const apart = elsewhere || reading.has(["apart", "adjacent", "distant"]);
  reading.allow(["Space Band", "hosted", "Fighter", "ATK", "deploy", "bombard", "lastTurn"]);
  return {
    ...given,
    attackerLoose: attacker && given.attacker === "Fighter" ? isLoose(reading, attacker, target) : undefined,
    targetLoose: target && given.target === "Fighter" ? isLoose(reading, target, attacker) : undefined,
    orbital: orbital || undefined,
    bombardment: bombardment || undefined,
    together: reading.flag("together") ?? (apart ? false : undefined),
    targetBand: readBand(reading),
    activated: reading.flag("activate"),
    mobilizing:
      reading.flag("Mobilizing") ?? ((arrival(reading) === "this turn" && !targetIsNew(reading, verb)) || undefined),
    attackValue: reading.amount("ATK") ?? reading.amount("attack", STATED),
    keywordValue: bombardment || orbital ? reading.amount(["Orbital", "Orbital Bombardment"]) : undefined,
  };
}

export const attack = cardFamily({
  id: "attack",
  title: "How do attacks, Orbital and Orbital Bombardment work?",
  questions: ["Can this card attack that one?", "How much damage does it deal?", "Which value does it deal?"],
  restsOn: ["Capital Ship", FIGHTERS, "18.4", "18.59"],
  facts,
  rule(f) {
    const [steps, weapon] = engage(f);
    if (steps.at(-1)?.outcome === "blocked") return steps;
    if (f.mobilizing) {
      return [blocked("A card is Mobilizing on the turn that it enters the Map, and cannot attack.", "Mobilizing")];
    }
    if (f.activated) return [blocked("A card that has been activated cannot attack that turn.", "Self-Attack Buffs")];
    if (f.question === "Can this card attack that one?") return steps;
    const [text, cite] = WEAPONS[weapon];
    if (f.question === "Which value does it deal?") return [...steps, decided(weapon, `${text}.`, cite)];
    const damage = weapon === "ATK" ? f.attackValue : f.keywordValue;
    return [...steps, decided(damage, `${text}: ${damage} damage.`, cite)];
  },
  unclear(reading) {
    return (
      says(reading, "already") &&
      reading.find("attack", STATED).some(({ negated }) => !negated) &&
      "whether a card can attack twice"
    );
  },
  read(reading) {
    const verb =
      reading.asks(["attack", "bombard"]) ??
      reading.asks("damage") ??
      (reading.has(WEAPON_TERMS) ? reading.asks(["use", "add", "target"]) : undefined);
    if (!verb) return undefined;
    const aboutDamage =
      !is(verb, ["attack", "bombard", "target"]) ||
      reading.has("damage", ASKED) ||
      reading.wordAt(verb.end) === "for" ||
      asksHowMuch(reading);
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
  },
});
