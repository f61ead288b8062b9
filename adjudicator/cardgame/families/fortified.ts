import { blocked, met, open } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { choice } from "../facts.js";
import { cardFamily } from "../family.js";
import {
  actorsIn,
  cardsIn,
  isKiller,
  isPassive,
  isSite,
  LOCATIONS,
  namesAnother,
  SHIPS,
  subjectOf,
  UNITS,
} from "../reading/cards.js";
import { opensWith } from "../reading/phrases.js";

type Standing = "deployed there" | "moved there" | "gone" | "second to arrive and the first is gone";

function readStanding(reading: Reading, verb: Mention): Standing | undefined {
  const gone = reading.find(["destroy", "leave", "lose"], STATED).filter((one) => one !== verb);
  const [moved] = reading.take("move", STATED);
  const away = moved && /^(away|off|out|elsewhere)$/.test(reading.wordAt(moved.end));
  const two =
    reading.take(["several", "both"]).length > 0 ||
    reading.find("number").some((number) => reading.has("Fortified", { after: number, within: 0 }));
  const befallsAnother = (one: Mention): boolean => {
    const subject = actorsIn(reading, { before: one, clause: one.clause }).at(-1);
    return (
      subject !== undefined &&
      !reading.has("Fortified", { before: subject, within: 1 }) &&
      !reading.has("Fortified", { after: one, within: 1 })
    );
  };
  if (
    (isKiller(reading, UNITS) && !gone.some((one) => reading.has("Fortified", { after: one, within: 1 }))) ||
    gone.some(befallsAnother)
  ) {
    reading.doubt("It is not clear that the Fortified unit is the one that is gone.");
  }
  reading.use(...gone);
  if (gone.some(({ negated }) => !negated) || away) return two ? "second to arrive and the first is gone" : "gone";
  reading.disregard("deploy");
  return moved ? "moved there" : undefined;
}

/** What would be harmed: the card after "stop" or the verb, or in the passive the one before it. */
function readTarget(
  reading: Reading,
  verb: Mention,
): "the Location" | "the Fortified unit" | "another card there" | undefined {
  const shields = reading.has("shield", ASKED);
  const cards = cardsIn(reading, ASKED).filter((card) => is(card, [...UNITS, ...LOCATIONS]));
  const aimed = cards.filter(
    (card) => !isSite(reading, card) || reading.has(["damage", "Orbital Bombardment"], { before: card, within: 3 }),
  );
  const [shield] = reading.find("prevent", ASKED);
  const pivot = shield && shield.start < verb.start && aimed.some(({ start }) => start > shield.start) ? shield : verb;
  const receives =
    isPassive(reading, verb) ||
    (opensWith(reading, "is", "are") && aimed.some(({ start }) => start < verb.start)) ||
    reading.has("take", ASKED) ||
    shields;
  const card =
    aimed.find(({ start }) => start >= pivot.start && !(receives && pivot === verb && !shields)) ??
    (receives ? aimed.find(({ start }) => start < verb.start) : undefined);
  const itself = reading.has("self", ASKED) && !is(card, LOCATIONS);
  const isBearer = itself || (card !== undefined && reading.has("Fortified", { before: card, within: 1 }));
  const location = card ? is(card, LOCATIONS) : !itself && reading.has(LOCATIONS);
  if (location) return "the Location";
  return isBearer ? "the Fortified unit" : card && "another card there";
}

export const fortified = cardFamily({
  id: "fortified",
  title: "What does Fortified protect?",
  questions: ["Can this be done despite Fortified?"],
  restsOn: ["18.33"],
  twoSided: true,
  facts: {
    target: choice("What is being targeted?", ["the Location", "the Fortified unit", "another card there"]),
    threat: choice("With what?", ["combat damage", "Liberation", "a Maneuver or an ability"]),
    unit: choice("How does the Fortified unit stand to that Location?", [
      "deployed there",
      "moved there",
      "gone",
      "second to arrive and the first is gone",
    ])
      .meta({ label: "Fortified unit" })
      .default("deployed there"),
  },
  rule(f) {
    if (f.target !== "the Location") {
      return [
        met(
          `Fortified shields only the Location, so ${f.target} is an ordinary target for combat, Liberation, Maneuvers and abilities.`,
          "18.33",
        ),
      ];
    }
    if (f.unit === "gone") {
      return [met("The Location's protection ends as soon as the Fortified unit is removed.", "18.33")];
    }
    if (f.unit === "moved there") {
      return [
        open("Fortified speaks of a unit deployed to the Location. It is silent on one that moved there.", "18.33"),
      ];
    }
    if (f.unit !== "deployed there") {
      return [
        open("A later Fortified unit is inert. Whether it takes over once the first is gone is not stated.", "18.33"),
      ];
    }
    if (f.threat === "Liberation") {
      return [blocked("A Location with a Fortified unit deployed to it is no legal target for Liberation.", "18.33")];
    }
    if (f.threat === "combat damage") {
      return [blocked("All combat damage to the Location is prevented, Orbital Bombardment included.", "18.33")];
    }
    return [
      open(
        "Fortified stops combat damage and Liberation. It is silent on anything else done to the Location.",
        "18.33",
      ),
    ];
  },
  read(reading) {
    const keywords = reading.take("Fortified");
    if (!keywords.length) return undefined;
    const shields = reading.has("shield", ASKED);
    const verb =
      reading.asks("liberate") ??
      reading.asks("damage") ??
      reading.asks(["attack", "bombard", "target", "destroy", "Orbital Bombardment"]) ??
      (shields ? reading.asks(["type"]) : reading.has("number", ASKED) ? reading.asks("take") : undefined);
    if (!verb) return undefined;
    const bearerActs =
      reading.has("Fortified", { before: verb, within: 1 }) && reading.has(UNITS, { before: verb, within: 0 });
    if (
      (bearerActs || verb.end === verb.clause.end) &&
      is(verb, bearerActs ? ["attack", "liberate", "damage", "target", "destroy"] : "attack") &&
      !isPassive(reading, verb) &&
      !shields
    )
      return undefined;
    if (isPassive(reading, verb) && is(subjectOf(reading, verb), SHIPS)) return undefined;
    const target = readTarget(reading, verb);
    const location = target === "the Location";
    const byEffect =
      reading.take(["Maneuver", "ability"]).length > 0 ||
      reading.flag("combat") === false ||
      reading.has("effectDamage");
    if (location && is(verb, ["attack", "target"]) && !reading.has("damage") && !byEffect) {
      reading.doubt("Fortified prevents the damage, not the attack.");
    }
    const owners = new Set(reading.find(LOCATIONS).flatMap((place) => reading.sideOf(place) ?? []));
    if (location && (owners.size > 1 || (namesAnother(reading, LOCATIONS) && !reading.has("move")))) {
      reading.doubt("Fortified shields only the Location that its unit is deployed to.");
    }
    reading.disregard("liberate", STATED);
    reading.allow([
      "target",
      "damage",
      "attack",
      "bombard",
      "Orbital Bombardment",
      "number",
      "adjacent",
      "declare",
      "deploy",
    ]);
    return {
      facts: {
        target,
        threat: is(verb, "liberate") ? "Liberation" : byEffect ? "a Maneuver or an ability" : "combat damage",
        unit: location ? readStanding(reading, verb) : undefined,
      },
    };
  },
});
