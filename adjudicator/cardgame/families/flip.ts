import { decided, open } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { amount, choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { table } from "../game-data.js";
import { asksHowMuch, proposedNumber } from "../reading/asking.js";
import { actorsIn, areDifferent, cardsIn, isAnother, LOCATIONS, SHIPS, sitesIn } from "../reading/cards.js";
import { valueFor } from "../reading/phrases.js";

const kept = table("kept through a flip");
const FLIPS = ["flip", "Twist", "Redeem", "Restore"];

/** The row of the table that each term stands for, the most telling first. */
const THINGS = {
  "Liberation counter": "Liberation counters",
  counterKind: "special counters",
  counter: "special counters",
  activate: "activation",
  ready: "activation",
  SP: "SP",
  CP: "CP",
  starting: "CP",
  damage: "damage taken",
};

function readThing(reading: Reading): string | undefined {
  const asked = Object.keys(THINGS).flatMap((term) => reading.find(term, ASKED));
  const stated = Object.keys(THINGS).flatMap((term) => reading.find(term, STATED));
  const [named] = asked.length ? asked : stated;
  if (is(named, "counter")) return valueFor(reading.find("counterKind")[0] ?? named, THINGS);
  const stays =
    reading.has("together", ASKED) ||
    reading.find("keep", ASKED).some(({ end }) => /^(at|where|put|aboard)$/.test(reading.wordAt(end))) ||
    (reading.has(["keep", "still"], ASKED) &&
      sitesIn(reading, ASKED).some((site) => is(site, LOCATIONS)) &&
      !reading.has("Device"));
  if (stays && !asked.length) return "position";
  const mixed = new Set(stated.map((mention) => valueFor(mention, THINGS))).size > 1;
  return !asked.length && (mixed || reading.has(["keyword", "stat", "ability"], ASKED))
    ? undefined
    : valueFor(named, THINGS);
}

function asksOfAnotherCard(reading: Reading): boolean {
  const [asked] = actorsIn(reading, ASKED);
  const told = cardsIn(reading, STATED);
  const unrelated = asked && told.length > 0 && told.every((card) => areDifferent(reading, card, asked));
  return actorsIn(reading).some((card) => isAnother(reading, card)) || Boolean(unrelated && reading.has(FLIPS, STATED));
}

export const flip = cardFamily({
  id: "flip",
  title: "What survives a flip?",
  questions: ["Is this kept through a flip?", "How many CP does it have after the flip?"],
  restsOn: ["Twist", "18.38", "18.25", "18.24"],
  facts: {
    thing: choice("What are you asking about?", kept.rows),
    faces: choice("What kind of flip is it?", [
      "between Prime and Fallen",
      "from a Spacecraft to another type",
      "another kind (such as to Contested)",
    ])
      .meta({ label: "Kind of flip" })
      .default("another kind (such as to Contested)"),
    startingCp: amount("What starting CP does the new face print?").meta({ label: "Starting CP of the new face" }),
  },
  rule(f) {
    if (f.question === "How many CP does it have after the flip?") {
      return [
        decided(
          f.startingCp,
          `CP does not carry over: the card has its new face's starting CP, ${f.startingCp}.`,
          "18.38",
          "Twist",
        ),
      ];
    }
    if (f.thing === "Liberation counters" && f.faces === "between Prime and Fallen") {
      return [
        open(
          "The glossary contradicts itself: Twist, the more specific, clears Liberation counters on any flip, while 18.38 keeps every special counter between Prime and Fallen.",
          "Twist",
          "18.38",
        ),
      ];
    }
    if (f.thing === "position" && f.faces === "from a Spacecraft to another type") {
      return [
        open(
          "Twist leaves the card where it was, while the more specific Cross-Type Flips brings a new Surface Location down and puts a new Character aboard a Drone.",
          "Twist",
          "Cross-Type Flips",
        ),
      ];
    }
    return [kept.step(f.thing)];
  },
  unclear: (reading) => asksOfAnotherCard(reading) && "which card flips",
  read(reading) {
    const falls = reading.has(["Fallen", "Contested", "newFace"]) && reading.has(["go", "become", "starting"]);
    const thing = reading.take(FLIPS).length || falls ? readThing(reading) : undefined;
    if (!thing) return undefined;
    const own = Object.keys(THINGS).filter((term) => THINGS[term as keyof typeof THINGS] === thing);
    if (thing === "CP") {
      const claim = reading.has("lose", ASKED) ? undefined : proposedNumber(reading);
      if (reading.has("Prime") && reading.has("Fallen") && reading.find("number", STATED).length > 1)
        reading.doubt("Give only the new face's starting CP.");
      const [starting] = reading.find("starting").slice(-1);
      const printed = starting && reading.numberOf(starting);
      if ((claim !== undefined && (printed || !reading.has(["keep", "still"], ASKED))) || asksHowMuch(reading)) {
        reading.use(printed, ...reading.take(own));
        reading.allow(["keep", "reset", "return", "reduce", "become"]);
        return { facts: { question: "How many CP does it have after the flip?", startingCp: printed?.amount }, claim };
      }
    }
    const verb =
      reading.asks(["keep", "survive"], ["lose", "reset", "leave"]) ??
      (thing === "activation" ? reading.asks("activate", "ready") : undefined) ??
      reading.asks(["still", "together"], "starting");
    if (!verb) return undefined;
    if (reading.has("ready", is(verb, "keep") ? {} : STATED)) return undefined;
    reading.take([...own, "counter", "together"]);
    if (thing === "activation") reading.allow("return");
    reading.allow([
      "number",
      "give",
      "gain",
      "Rite of Credence",
      "sleeper",
      "extra",
      "enter",
      "become",
      "hosted",
      "deploy",
    ]);
    const fallen = reading.has(["Fallen", "Redeem"]) || (reading.has("Character") && !reading.has("Contested"));
    const ship = thing === "position" && is(actorsIn(reading)[0], SHIPS);
    return {
      facts: {
        thing,
        faces: ship ? "from a Spacecraft to another type" : fallen ? "between Prime and Fallen" : undefined,
      },
    };
  },
});
