import { decided, open } from "../../core/step.js";
import { ASKED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { asksFirst } from "../reading/asking.js";
import { actorsIn, cardsIn, LOCATIONS, SHIPS, sitesIn, UNITS } from "../reading/cards.js";
import { says } from "../reading/phrases.js";

export const occupy = cardFamily({
  id: "occupy",
  title: "How does Occupation work?",
  questions: ["Who gets the Occupation effect?"],
  restsOn: ["18.2", "18.30"],
  twoSided: true,
  facts: {
    occupier: choice("What occupies the card?", [
      "one Character or Ground Unit",
      "a Fighter",
      "Units of several players",
    ]),
    yours: yesNo("Do you control the occupying Unit?").meta({ label: "Your Unit" }),
  },
  rule(f) {
    if (f.occupier === "a Fighter") {
      return [
        open(
          "Occupation names only Characters and Ground Units. It is silent on a Fighter, which counts as a Ground Unit only in combat.",
          "18.2",
          "Non-Capital Spacecraft",
        ),
      ];
    }
    if (f.occupier === "Units of several players") {
      return [open("The glossary does not say how Occupation works with several occupiers.", "18.2")];
    }
    const who = f.yours ? "you" : "your opponent";
    return [
      decided(
        who,
        `The benefit or penalty goes to the occupying Unit's controller, ${who}, whoever owns the card and whether the Unit deployed or moved there.`,
        "18.2",
      ),
    ];
  },
  unclear(reading) {
    const aboard =
      sitesIn(reading).some((site) => is(site, SHIPS) && reading.wordBefore(site) !== "from") && reading.has(LOCATIONS);
    return aboard || reading.has(["leave", "attack", "adjacent"]) || (reading.has("lastTurn") && says(reading, "was"))
      ? "whether the Unit is on that card now"
      : false;
  },
  read(reading) {
    if (!reading.take("Occupation").length) return undefined;
    const verb = asksFirst(reading, [
      "gain",
      "trigger",
      "count",
      "give",
      "bonus",
      "penalty",
      "Occupation",
      "get",
      "work",
    ]);
    const cards = actorsIn(reading).filter((card) => is(card, [...UNITS, "Fighter"]));
    const [card] = cards;
    if (!verb || !card) return undefined;
    const [arrives] = reading.take(["move", "deploy", "occupy"]);
    const sides = new Set(cards.flatMap((one) => reading.sideOf(one) ?? []));
    const side = [...sides][0] ?? (arrives && reading.actorOf(arrives)) ?? "mine";
    const [player] = reading
      .find(["me", "them", "name"], ASKED)
      .filter((one) => !reading.isPossessive(one) && (!/^s?he$/i.test(one.text) || side === "theirs"));
    const toOwner = reading.has("controller", ASKED) && cardsIn(reading, ASKED).some((one) => is(one, LOCATIONS));
    reading.use(...cards.filter(({ negated }) => !negated));
    reading.disregard("deploy");
    reading.allow([
      "gain",
      "trigger",
      "bonus",
      "penalty",
      "Unlisted",
      "Diplomatic Immunity",
      "resource",
      "stat",
      "hosted",
      "count",
      "give",
    ]);
    if (toOwner || reading.has(["several", "both"])) reading.doubt("It is not clear whose Units are there.");
    const gets = player ? is(player, "me") : side === "mine";
    return {
      facts: {
        occupier:
          sides.size > 1
            ? "Units of several players"
            : is(card, "Fighter")
              ? "a Fighter"
              : "one Character or Ground Unit",
        yours: side === "mine",
      },
      claim: reading.tagged.form === "open" ? undefined : gets ? "you" : "your opponent",
    };
  },
});
