import { blocked, met, open } from "../../core/step.js";
import { ASKED } from "../../reader/reading.js";
import type { Mention } from "../../reader/tagging.js";
import { choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { actorsIn, cardActing, cardsIn, isOwnSite, keepToCard, kindOfCard, SHIPS, UNITS } from "../reading/cards.js";

export const move = cardFamily({
  id: "move",
  title: "Where can a card move, with or without Diplomatic Immunity?",
  questions: ["Can this card move there?"],
  restsOn: ["18.29", "Capital Ship", "Non-Capital Spacecraft", "18.30"],
  facts: {
    card: choice("What is moving?", ["Character or Ground Unit", "Fighter", "Capital Ship"]),
    destination: choice("Where to?", ["a card of your own", "another player's card", "the Space Band"]).default(
      "a card of your own",
    ),
    keyword: choice("Which of these does it have?", ["neither", "Diplomatic Immunity", "Unlisted"]).default("neither"),
  },
  rule(f) {
    if (f.card === "Capital Ship") {
      return [blocked("A Capital Ship never moves: it stays in the Space Band.", "Capital Ship")];
    }
    if (f.destination !== "another player's card") {
      if (f.card === "Fighter") {
        return [met("A Fighter can take move actions, including out into the Space Band.", "Non-Capital Spacecraft")];
      }
      return [open("How Units ordinarily move belongs to part 14, which the glossary does not hold.", "18.29", "Band")];
    }
    if (f.keyword === "Diplomatic Immunity") {
      return [met("Diplomatic Immunity lets a card move to another player's Location or Spacecraft.", "18.29")];
    }
    if (f.keyword === "Unlisted") {
      return [
        open(
          "The glossary contradicts itself: 18.29 has Unlisted covering movement too, while 18.30 confines it to deployment.",
          "18.29",
          "18.30",
        ),
      ];
    }
    return [
      open(
        "Whether a card with no keyword can move onto another player's card is not stated: 18.2 hints that it can, and 18.29 that it cannot.",
        "18.2",
        "18.29",
      ),
    ];
  },
  read(reading) {
    const verb =
      reading.asks("move") ??
      (reading.has(["Diplomatic Immunity", "Space Band"]) ? reading.asks(["go", "enter", "leave"]) : undefined);
    if (!verb) return undefined;
    // In "a move action on my ship", the ship is what moves.
    const card =
      cardActing(reading, verb, [...UNITS, ...SHIPS]) ??
      (/action/i.test(verb.text) ? cardsIn(reading, ASKED)[0] : undefined);
    reading.use(card);
    keepToCard(reading, card, ["Diplomatic Immunity", "Unlisted"]);
    const [immune] = reading.take(["Diplomatic Immunity", "Unlisted Trade Envoy"]);
    const [unlisted] = reading.take("Unlisted");
    if (!card && !immune && !unlisted) return undefined;
    const moved = actorsIn(reading, { after: verb, within: 2 }).filter((other) => reading.wordBefore(other) !== "off");
    if (card && card.start < verb.start && moved.length) return undefined;
    const leadsTo = (place: Mention): boolean => place !== card && reading.wordBefore(place, ["keyword"]) !== "from";
    const site = [...cardsIn(reading, { ...ASKED, after: verb }), ...reading.find("permanent", ASKED)].findLast(
      leadsTo,
    );
    const inSpace = reading.take("Space Band", ASKED).some(leadsTo);
    const own = site && isOwnSite(reading, site, verb, card);
    reading.disregard(["Diplomatic Immunity", "Unlisted", "occupy"]);
    reading.allow([
      "move",
      "permanently",
      "put",
      "pay",
      "position",
      "Civilian",
      "Action Phase",
      "lose",
      "leave",
      "Orbital Bombardment",
    ]);
    return {
      facts: {
        card: kindOfCard(card),
        destination: own === false ? "another player's card" : inSpace ? "the Space Band" : undefined,
        keyword: immune ? "Diplomatic Immunity" : unlisted && "Unlisted",
      },
    };
  },
});
