import type { z } from "zod";
import { blocked, decided, met, open, remark, type Step } from "../../core/step.js";
import { STATED } from "../../reader/reading.js";
import { amount, choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { says } from "../reading/phrases.js";
import { IN_REACH, readAttack, type WEAPON_TERMS } from "../reading/read-attack.js";

const FIGHTERS = "Non-Capital Spacecraft";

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

export type AttackFacts = z.output<z.ZodObject<typeof facts>>;
type Weapon = (typeof WEAPON_TERMS)[number];

function reach({ targetBand }: AttackFacts, keyword: Weapon, cite: string): Step {
  if (targetBand === IN_REACH) return met(`${keyword} lets it attack that target in ${IN_REACH}.`, cite);
  if (targetBand === "a Band that is not adjacent") return blocked(`${keyword} reaches only ${IN_REACH}.`, cite);
  return open(`${keyword} reaches ${IN_REACH}, but the glossary never says which Bands are adjacent.`, cite, "Band");
}

function intoSpace(f: AttackFacts, fromSpace: boolean): [Step, Weapon] {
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

function ontoGround(f: AttackFacts, fromSpace: boolean): [Step, Weapon] {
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

function engage(f: AttackFacts): [Step[], Weapon] {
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

export const attack = cardFamily({
  id: "attack",
  title: "How do attacks, Orbital and Orbital Bombardment work?",
  questions: ["Can this card attack that one?", "How much damage does it deal?", "Which value does it deal?"],
  restsOn: ["Capital Ship", FIGHTERS, "18.4", "18.59"],
  twoSided: true,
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
  read: readAttack,
});
