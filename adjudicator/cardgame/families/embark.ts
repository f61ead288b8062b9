import { decided, open } from "../../core/step.js";
import { ASKED, STATED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { actorsIn, cardsIn, isSite, LOCATIONS, SHIPS, UNITS } from "../reading/cards.js";
import { valueFor } from "../reading/phrases.js";

const CITE = "Cross-Type Flips";
const FATES = {
  landed: "deployed to the new Location",
  moved: "moved to a friendly Location or Spacecraft",
  destroyed: "destroyed",
  drone: "aboard a Drone",
};

export const embark = cardFamily({
  id: "embark",
  title: "What happens when a Spacecraft flips to another type?",
  questions: ["What becomes of those aboard when a ship flips?"],
  restsOn: [CITE],
  facts: {
    newType: choice("What does the Spacecraft flip into?", ["Surface Location", "Device", "Character"]),
    passenger: choice("What was aboard?", ["Characters or Ground Units", "a Fighter"]).default(
      "Characters or Ground Units",
    ),
    friendlySite: yesNo("Is there a friendly Location or Spacecraft to go to?"),
  },
  rule(f) {
    if (f.passenger === "a Fighter") {
      return [open("The entry deals only with Characters and Ground Units aboard. It is silent on Fighters.", CITE)];
    }
    if (f.newType === "Surface Location") {
      return [
        decided(FATES.landed, "The card comes down to the surface, and the Units aboard become deployed to it.", CITE),
      ];
    }
    if (f.newType === "Character") {
      return [
        decided(
          FATES.drone,
          "The new Character deploys to a Drone version of the ship, and the other Units stay aboard that Drone.",
          CITE,
        ),
      ];
    }
    if (f.friendlySite) {
      return [
        decided(
          FATES.moved,
          "The Units must leave the Device, by Escape Pod or for a friendly Location or Spacecraft.",
          CITE,
        ),
      ];
    }
    return [
      decided(
        FATES.destroyed,
        "Units cannot stay on a Device, and those with nowhere legal to go are destroyed.",
        CITE,
      ),
    ];
  },
  read(reading) {
    const [ship] = reading.find(SHIPS);
    const flip = ship && reading.take(["flip", "Twist", "become"], { after: ship })[0];
    const face =
      flip &&
      cardsIn(reading, { after: flip }).find(
        (card) => isSite(reading, card) || reading.has("become", { before: card, within: 1 }),
      );
    const newType = valueFor(face, {
      "Surface Location": "Surface Location",
      Device: "Device",
      Character: "Character",
    });
    if (!flip || (!newType && !reading.has("hosted"))) return undefined;
    const passenger = actorsIn(reading).find(
      (card) => card !== ship && card !== face && is(card, [...UNITS, "Fighter"]),
    );
    if (!passenger && !reading.has(["hosted", "Drone"])) return undefined;
    const verb =
      reading.asks("destroy", "survive") ??
      reading.asks("Drone") ??
      reading.asks(["move", "escape", "leave", "Escape Pod"]) ??
      reading.asks(["deploy", "keep", "end"]);
    if (!verb && reading.tagged.form !== "open") return undefined;
    const others = cardsIn(reading).filter(
      (card) =>
        ![ship, face, passenger].includes(card) &&
        is(card, [...LOCATIONS, ...SHIPS]) &&
        (newType === "Device" || card.negated),
    );
    const nowhere = reading.take("nowhere").length > 0 || (others.length > 0 && others.every(({ negated }) => negated));
    const friendlySite = nowhere
      ? false
      : others.some(
          (card) =>
            !card.negated && (reading.sideOf(card) === "mine" || reading.has("me", { before: card, within: 3 })),
        ) || undefined;
    reading.use(face, passenger, ...others, ...reading.take("hosted"));
    reading.disregard("Escape Pod", STATED);
    reading.allow(["number", "end", "deploy", "keep", "become", "must", "Device", "automatic"]);
    const stays = newType === "Character" && is(verb, "keep") ? FATES.drone : FATES.landed;
    const claim =
      verb &&
      (valueFor(verb, { destroy: FATES.destroyed, survive: FATES.destroyed, Drone: FATES.drone }) ??
        (is(verb, ["deploy", "keep", "end"]) && !(newType === "Device" && others.length) ? stays : FATES.moved));
    const mustLeave = claim === FATES.moved && reading.has("must", ASKED);
    return {
      facts: {
        newType,
        passenger: is(passenger, "Fighter") ? "a Fighter" : undefined,
        friendlySite: friendlySite ?? (mustLeave || undefined),
      },
      claim,
    };
  },
});
