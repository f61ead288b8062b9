import { blocked, met, metIf } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { hasKeyword } from "../reading/asking.js";
import {
  actorsIn,
  cardActing,
  cardsIn,
  isOwnSite,
  keepToCard,
  kindOfCard,
  LOCATIONS,
  SHIPS,
  sitesIn,
  UNITS,
} from "../reading/cards.js";
import { opensWith, says, valueFor } from "../reading/phrases.js";

const USUAL_SITES = "one of your own Planetary Locations or Capital Ships";

/** "A Fighter from hand onto my planet, is that allowed?" has no verb, so its card stands in for one. */
function impliedVerb(reading: Reading): Mention | undefined {
  const fromHand = reading.find("hand", ASKED).some((hand) => reading.wordBefore(hand) === "from");
  return fromHand && !reading.has(["verb", "prevent"], ASKED) ? actorsIn(reading, ASKED)[0] : undefined;
}

export const deploy = cardFamily({
  id: "deploy",
  title: "Where can a card deploy, with or without Unlisted?",
  questions: ["Can this card deploy there?"],
  restsOn: ["18.30", "Capital Ship", "Non-Capital Spacecraft", "18.29"],
  twoSided: true,
  offMap: true,
  facts: {
    card: choice("What are you deploying?", ["Character or Ground Unit", "Fighter", "Capital Ship"]),
    site: choice("Where to?", ["Location", "Spacecraft", "Space Band"]),
    ownSite: yesNo("Do you control the card that it would deploy to?").default(true),
    locationKind: choice("Is the Location Planetary or Surface?", ["Planetary Location", "Surface Location"]),
    shipKind: choice("Is that Spacecraft a Capital Ship or a Fighter?", ["Capital Ship", "Fighter"]),
    unlisted: yesNo("Does the card have Unlisted?").default(false),
  },
  rule(f) {
    if (f.card === "Capital Ship") {
      return [
        metIf(f.site === "Space Band", "A Capital Ship deploys to the Space Band and nowhere else.", "Capital Ship"),
      ];
    }
    const cites = f.card === "Fighter" ? ["Non-Capital Spacecraft", "18.30"] : ["18.30"];
    if (f.site === "Space Band") {
      return [blocked(`It deploys to ${USUAL_SITES}, not straight into the Space Band.`, ...cites)];
    }
    if (!f.ownSite) {
      if (f.unlisted) return [met("Unlisted lets a card deploy to another player's Location or Spacecraft.", "18.30")];
      return [
        blocked(
          "Deploying to another player's card takes Unlisted. Diplomatic Immunity covers only movement.",
          ...cites,
          "18.29",
        ),
      ];
    }
    const kind = f.site === "Location" ? f.locationKind : f.shipKind;
    if (kind === "Planetary Location" || kind === "Capital Ship") {
      return [met(`A ${kind} of your own is a legal site to deploy to.`, ...cites)];
    }
    return [blocked(`Your own ${kind} is not a site to deploy to: it takes ${USUAL_SITES}.`, ...cites)];
  },
  read(reading) {
    const verb = reading.asks(["deploy", "play", "put"]) ?? impliedVerb(reading);
    if (!verb) return undefined;
    // A Capital Ship has one site, so "must it" and "can it" ask the same.
    if (reading.has("Capital Ship", { ...ASKED, before: verb })) reading.allow(["must", "only", "every"]);
    // "Is my planet a legal site for a Fighter?" names the place first.
    const offered = opensWith(reading, "is", "are") && says(reading, "spot", "site", "place", "destination");
    const [spot, passenger] = offered ? cardsIn(reading, ASKED) : [];
    reading.use(passenger, ...(offered ? reading.take(["put", "deploy"]) : []));
    const card = passenger ?? cardActing(reading, verb, [...UNITS, ...SHIPS]);
    keepToCard(reading, card, "Unlisted");
    if (
      reading.find("Unlisted").some((keyword) => reading.has("them", { before: keyword, within: 2 })) &&
      card &&
      reading.sideOf(card) === "mine"
    )
      return undefined;
    const isPlace = (place: Mention): boolean => place !== card && is(place, [...LOCATIONS, ...SHIPS]);
    const there = reading.tagged.tokens.slice(verb.end, verb.clause.end).some(({ word }) => /^(there|it)$/.test(word));
    const site =
      (passenger && spot) ??
      sitesIn(reading, { ...ASKED, after: verb }).find(isPlace) ??
      reading.find(["Space Band", "groundBand"], ASKED)[0] ??
      (there ? cardsIn(reading, STATED).findLast(isPlace) : undefined);
    if (!site || site.negated || (is(site, "groundBand") && !is(card, "Capital Ship"))) return undefined;
    if (!card && actorsIn(reading, ASKED).some((other) => other !== site)) return undefined;
    if (reading.has("Contested")) reading.doubt("The glossary does not say how being Contested bears on deployment.");
    reading.use(site);
    reading.disregard([...LOCATIONS, ...SHIPS], STATED);
    reading.allow(["hand", "hosted", "Space Band", "Civilian", "deploy", "play", "Action Phase", "Occupation"]);
    reading.disregard("Diplomatic Immunity");
    reading.use(...reading.find("Diplomatic Immunity"));
    return {
      facts: {
        card: kindOfCard(card),
        site: is(site, SHIPS) ? "Spacecraft" : is(site, "Space Band") ? "Space Band" : "Location",
        ownSite: isOwnSite(reading, site, verb, card),
        locationKind: valueFor(site, {
          "Planetary Location": "Planetary Location",
          "Surface Location": "Surface Location",
        }),
        shipKind: valueFor(site, { "Capital Ship": "Capital Ship", Fighter: "Fighter" }),
        unlisted: hasKeyword(reading, "Unlisted") || undefined,
      },
    };
  },
});
