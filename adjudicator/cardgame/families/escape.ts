import { blocked, met, open } from "../../core/step.js";
import { ASKED, type Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { hasKeyword } from "../reading/asking.js";
import { cardActing, cardsIn, keepToCard, LOCATIONS, ownerOf, SHIPS, sitesIn, UNITS } from "../reading/cards.js";
import { says, valueFor, wordsOf } from "../reading/phrases.js";

const SAFE = "a Planetary Location or Capital Ship of yours";
const REFUGES = [
  SAFE,
  "only a Fighter of yours",
  "only a Surface Location",
  "only another player's card",
  "nowhere",
] as const;
type Refuge = (typeof REFUGES)[number];

function refugeOf(reading: Reading, site: Mention): Refuge | undefined {
  if (ownerOf(reading, site) === "theirs") return "only another player's card";
  return valueFor(site, {
    "Planetary Location": SAFE,
    "Capital Ship": SAFE,
    Fighter: "only a Fighter of yours",
    "Surface Location": "only a Surface Location",
  });
}

/** The place asked about, or else the best of those that the question says are left. */
function readRefuge(reading: Reading, verb: Mention, passenger?: Mention): Refuge | undefined {
  const places = cardsIn(reading).filter((card) => card !== passenger && is(card, [...LOCATIONS, ...SHIPS]));
  const asked = places.find(
    (place) =>
      place.clause.role === "asked" &&
      place.start > verb.start &&
      /^(to|onto|on)$/.test(reading.wordBefore(place, "other")),
  );
  const wreck = places.find((place) => place !== asked && is(place, SHIPS) && !place.negated);
  const left = asked
    ? [asked]
    : places.filter((place) => place !== wreck && !reading.has("destroy", { after: place, within: 2 }));
  reading.use(...places);
  const refuges = left.filter(({ negated }) => !negated).map((place) => refugeOf(reading, place));
  if (refuges.includes(undefined) && !refuges.includes(SAFE)) return undefined;
  if (reading.take("nowhere").length || (left.length && !refuges.length)) return "nowhere";
  return REFUGES.find((refuge) => refuges.includes(refuge));
}

/** "With a Character on it", "my Character's ship". */
function isAboard(reading: Reading): boolean {
  const owners = reading.find(UNITS).filter((unit) => reading.isPossessive(unit));
  return /\bon it\b/.test(wordsOf(reading)) || owners.some((unit) => reading.has(SHIPS, { after: unit, within: 0 }));
}

export const escapePod = cardFamily({
  id: "escape",
  title: "How does Escape Pod work?",
  questions: ["Can this card escape its destroyed ship?", "Does this card have Escape Pod?"],
  restsOn: ["Escape Pod", "Non-Capital Spacecraft"],
  facts: {
    passenger: choice("What was aboard?", ["Character", "Ground Unit", "Fighter"]),
    printed: yesNo("Is Escape Pod printed on it?").meta({ label: "Escape Pod printed" }).default(false),
    refuge: choice("Where could it go?", REFUGES),
  },
  rule(f) {
    if (f.passenger === "Fighter") return [blocked("A Fighter does not have Escape Pod.", "Non-Capital Spacecraft")];
    if (f.passenger === "Ground Unit" && !f.printed) {
      return [blocked("A Ground Unit has Escape Pod only if it is printed on the card.", "Escape Pod")];
    }
    const has =
      f.passenger === "Character" ? "Every Character has Escape Pod, printed or not" : "The Ground Unit has Escape Pod";
    if (f.question === "Does this card have Escape Pod?") return [met(`${has}.`, "Escape Pod")];
    if (f.refuge === SAFE) return [met(`${has}, so it may deploy to ${SAFE}.`, "Escape Pod")];
    if (f.refuge === "only a Fighter of yours") {
      return [
        open(
          "Escape Pod leads to a Planetary Location or Capital Ship, yet destroys the card only if no Planetary Location or Spacecraft is left. A lone Fighter falls between the two.",
          "Escape Pod",
        ),
      ];
    }
    return [
      blocked(
        `Escape Pod leads only to ${SAFE}. With none, the card is destroyed and goes to the Depleted Pile.`,
        "Escape Pod",
      ),
    ];
  },
  unclear(reading) {
    const wrecks = reading.find("destroy");
    const onlyDamaged = reading.has("damage") && !wrecks.length;
    const notAShip = wrecks.some((verb) => reading.has(LOCATIONS, { before: verb, within: 1 }));
    const intoWreck = wrecks.some(
      (verb) =>
        verb.clause.role === "asked" &&
        says(reading, "that") &&
        sitesIn(reading, { before: verb, within: 3 }).length > 0,
    );
    return (onlyDamaged || notAShip || intoWreck) && "which ship was destroyed";
  },
  read(reading) {
    const wrecked = reading
      .find("destroy")
      .find(
        (one) =>
          reading.has(SHIPS, { after: one, within: 0 }) ||
          (reading.has(SHIPS, { before: one, within: 3 }) && !reading.has(UNITS, { before: one, within: 1 })),
      );
    if (
      !reading.find(["Escape Pod", "escape"]).length &&
      !(
        wrecked &&
        reading.has(UNITS) &&
        (reading.has(["hosted", "survive"]) || sitesIn(reading).length || isAboard(reading))
      )
    ) {
      return undefined;
    }
    if (reading.has(["flip", "Twist"])) return undefined;
    reading.setAside(...(wrecked ? [wrecked] : []));
    const verb =
      reading.asks(["escape", "survive", "move", "deploy"], ["destroy", "Depleted Pile"]) ??
      reading.asks(["Escape Pod", "go"]);
    if (!verb) return undefined;
    const passenger = cardActing(reading, verb, UNITS) ?? cardActing(reading, verb, ["Fighter"]);
    keepToCard(reading, passenger, "Escape Pod");
    const needed = reading.has("must", ASKED);
    const stated = reading
      .find("Escape Pod")
      .filter((pod) => pod.clause.role === "stated" || pod.negated || reading.wordBefore(pod) === "with");
    const printed = reading.take("unprinted").length
      ? false
      : needed
        ? hasKeyword(reading, "Escape Pod")
        : stated.length
          ? stated.every(({ negated }) => !negated)
          : undefined;
    reading.use(...stated, ...reading.take("Escape Pod"));
    reading.allow([
      "hosted",
      "every",
      "automatic",
      "deploy",
      "escape",
      "leave",
      ...(is(verb, ["destroy", "Depleted Pile"]) ? ["destroy", "Depleted Pile", "move"] : []),
    ]);
    const refuge = readRefuge(reading, verb, passenger);
    const hasIt = is(verb, "Escape Pod") && (needed || (!refuge && !reading.has(LOCATIONS)));
    if (hasIt) reading.allow("free");
    return {
      facts: {
        question: hasIt ? "Does this card have Escape Pod?" : "Can this card escape its destroyed ship?",
        passenger:
          valueFor(passenger, { Character: "Character", "Ground Unit": "Ground Unit", Fighter: "Fighter" }) ??
          (printed ? "Ground Unit" : undefined),
        printed: stated.some(({ unsure }) => unsure) ? undefined : printed,
        refuge,
      },
    };
  },
});
