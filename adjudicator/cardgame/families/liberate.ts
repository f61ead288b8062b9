import { blocked, decided, met, open } from "../../core/step.js";
import { is } from "../../reader/tagging.js";
import { amount, choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { arrival } from "../reading/arrival.js";
import { asksLeave, proposedNumber } from "../reading/asking.js";
import { cardsIn, isPassive, LOCATIONS, ownerOf } from "../reading/cards.js";
import { inOwnActionPhase } from "../reading/players.js";

const FIGHTERS = "Non-Capital Spacecraft";
const PAID = "Paid Liberation";
const NO_PROCEDURE =
  "Nothing in the glossary bars it, but Liberation itself belongs to part 12, which it does not hold.";

export const liberate = cardFamily({
  id: "liberate",
  title: "Who can Liberate what?",
  questions: [
    "Can this card be a liberator?",
    "Can that card be Liberated?",
    "Can I pay to Liberate this Location?",
    "What does the paid Liberation cost?",
  ],
  restsOn: [PAID, FIGHTERS, "Mobilizing", "18.33"],
  facts: {
    liberator: choice("What would be the liberator?", ["Character or Ground Unit", "Fighter"]),
    mobilizing: yesNo("Did your card enter the Map this turn?").default(false),
    target: choice("What would be Liberated?", ["Location", "Fighter", "Fortified unit", "Drone"]),
    fortified: yesNo("Is a Fortified unit deployed to that Location?").default(false),
    ownLocation: yesNo("Do you control the Location that your card is deployed to?").default(false),
    ownActionPhase: yesNo("Is it your own Action Phase?").default(true),
    rank: amount("What is the Location's Rank?"),
    currency: amount("How much Currency can you pay?").optional(),
  },
  rule(f) {
    if (f.question === "Can this card be a liberator?") {
      if (f.liberator === "Fighter") {
        return [
          blocked("A Fighter is not a Unit and cannot be declared a liberator, though it adds its Rank.", FIGHTERS),
        ];
      }
      return [
        f.mobilizing
          ? blocked("A Mobilizing card cannot be declared a liberator.", "Mobilizing")
          : open(NO_PROCEDURE, "Mobilizing"),
      ];
    }
    if (f.question === "Can that card be Liberated?") {
      if (f.target !== "Location") {
        return [
          met(
            `A ${f.target} can be the target of a Liberation.`,
            { Fighter: FIGHTERS, "Fortified unit": "18.33", Drone: "18.26" }[f.target],
          ),
        ];
      }
      return [
        f.fortified
          ? blocked("A Location with a Fortified unit deployed to it is no legal target for Liberation.", "18.33")
          : open(NO_PROCEDURE, "18.33"),
      ];
    }
    if (f.question === "What does the paid Liberation cost?") {
      return [decided(f.rank, `It costs the Location's Rank: ${f.rank} Currency.`, PAID)];
    }
    if (f.ownLocation) return [blocked("The ability works only at a Location that you do not control.", PAID)];
    if (!f.ownActionPhase) return [blocked("The ability works only in your own Action Phase.", PAID)];
    if (f.currency !== undefined && f.currency < f.rank) {
      return [blocked(`It costs the Location's Rank, which is more than ${f.currency} Currency.`, PAID)];
    }
    if (f.fortified) {
      return [
        open(
          "Fortified stops a Location being targeted for Liberation. Whether the paid ability targets is not stated.",
          PAID,
          "18.33",
        ),
      ];
    }
    if (f.mobilizing) {
      return [
        open(
          "A Mobilizing card may use abilities but may not be a liberator. Which of the two this is, is not stated.",
          PAID,
          "Mobilizing",
        ),
      ];
    }
    return [
      met(
        "In your Action Phase, paying Currency equal to its Rank Liberates the Location that the card is deployed to.",
        PAID,
      ),
    ];
  },
  read(reading) {
    if (!reading.find(["liberate", "liberator", "XC"]).length) return undefined;
    const mobilizing = reading.flag("Mobilizing") ?? (arrival(reading) === "this turn" || undefined);
    if (reading.has("XC") || (reading.has("pay") && reading.has(["ability", "Rank"]))) {
      const rank = reading.amount("Rank");
      const verb =
        reading.asks("afford") ??
        (asksLeave(reading) ? undefined : reading.asks(["cost", "pay"])) ??
        reading.asks(["liberate", "pay", "use", "work", "XC", "do"]);
      if (!verb) return undefined;
      const offered = proposedNumber(reading) ?? reading.amount("Currency");
      const ownActionPhase = inOwnActionPhase(reading);
      reading.take(["XC", "liberate", "pay", "deploy"]);
      reading.allow(["Currency", "Rank", "cost", "moment", "must"]);
      if (reading.has("move")) reading.doubt("The ability speaks only of a card that is deployed to the Location.");
      if (is(verb, ["cost", "pay"]) && !asksLeave(reading)) {
        return { facts: { question: "What does the paid Liberation cost?", rank }, claim: offered };
      }
      const owners = cardsIn(reading)
        .filter((card) => is(card, LOCATIONS))
        .flatMap((card) => ownerOf(reading, card) ?? []);
      const ownLocation = owners.length ? owners.at(-1) === "mine" : undefined;
      return {
        facts: {
          question: "Can I pay to Liberate this Location?",
          rank,
          currency: offered,
          ownLocation,
          ownActionPhase,
          mobilizing,
          fortified: reading.flag("Fortified"),
        },
      };
    }
    const verb = reading.asks(["liberator", "liberate"]);
    const [fighter] = reading.take("Fighter");
    if (!verb || !fighter) return undefined;
    const targeted =
      reading.take("target").length > 0 ||
      isPassive(reading, verb) ||
      (is(verb, "liberate") &&
        fighter.start > verb.start &&
        !reading.has("type", { after: verb, before: fighter }) &&
        reading.wordBefore(fighter) !== "with");
    reading.allow(["declare", "naming", "choose", "position", "count", "deploy", "liberate"]);
    if (targeted && !is(verb, "liberator")) {
      return { facts: { question: "Can that card be Liberated?", target: "Fighter" } };
    }
    return { facts: { liberator: "Fighter" } };
  },
});
