import { metIf, open } from "../../core/step.js";
import { ASKED, type Reading, STATED, type Terms } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { table } from "../game-data.js";
import { actorsIn, areDifferent } from "../reading/cards.js";
import { opensWith, valueFor } from "../reading/phrases.js";

const narrative = table("Narrative");
const units = table("Unit");
const onMap = table("on the Map");

const TYPE_ROWS = {
  "Capital Ship": "Spacecraft",
  ...Object.fromEntries(narrative.rows.map((row) => [row, row])),
};

/** Whether the face that shows has the subtype. It may be said of one face while the other is up. */
function readSubtype(reading: Reading, subtype: string, asked: Mention): boolean | undefined {
  const [said] = reading.find(subtype).filter((one) => one !== asked);
  const faces = reading.find(["Prime", "Fallen", "reverse"]);
  if (!said) return undefined;
  reading.use(said);
  const carrier = faces
    .filter(({ clause }) => clause === said.clause)
    .toSorted((a, b) => Math.abs(a.start - said.start) - Math.abs(b.start - said.start))[0];
  const showing = faces.findLast((face) => face !== carrier);
  const flipped = reading.flag(["flip", "Twist", "defect"]);
  if (showing && carrier) {
    const carrierShows = (is(showing, "Prime") === is(carrier, "Prime")) !== showing.negated;
    if (carrierShows) return !said.negated;
    return said.negated ? undefined : false;
  }
  if (carrier && flipped !== undefined) return flipped !== is(carrier, "Prime") && !said.negated;
  const saysFace = carrier && /^(side|face)$/.test(reading.wordAt(carrier.end));
  const either = /^(on|has) 1 of$/.test([0, 1, 2].map((i) => reading.wordAt(said.end + i)).join(" "));
  return either || saysFace || is(carrier, "reverse") || said.unsure ? undefined : !said.negated;
}

/** The class that the main clause names, or else the one in a card text that it asks about. */
function categoryAsked(reading: Reading): Mention | undefined {
  const last = (terms: Terms): Mention | undefined => reading.find(terms, ASKED).at(-1);
  return (
    last(["Narrative", "Rebel", "Concord"]) ??
    last("Map") ??
    last("Unit") ??
    (reading.has(["count", "trigger", "target", "attack", "include", "choose"], ASKED)
      ? reading
          .find(["Narrative", "Unit"], STATED)
          .find((one) => reading.tagged.tokens[one.start]?.midQuote || !reading.sideOf(one))
      : undefined)
  );
}

export const classify = cardFamily({
  id: "classify",
  title: "What is Narrative, a Unit, a Rebel, Concord or on the Map?",
  questions: ["Does this card count as that?", "What does a keyword that is only named do?"],
  restsOn: ["Narrative", "Unit", "Rebel", "Concord", "18.25"],
  offMap: true,
  facts: {
    category: choice("What would it count as?", [
      "Narrative",
      "a Unit",
      "a Rebel",
      "a Concord permanent",
      "on the Map",
    ]),
    type: choice("What type of card is it?", narrative.rows),
    onCurrentFace: yesNo("Does the face now showing have that subtype?"),
    place: choice("Where is the card?", onMap.rows),
  },
  rule(f) {
    if (f.question !== "Does this card count as that?") {
      return [
        open(
          "The glossary names Stealth, Bind, Long Range, Blockade, Ground Cover, Political Neutrality and Sell, but defines none of them.",
          "Capitalization on Cards",
        ),
      ];
    }
    if (f.category === "Narrative") return [narrative.step(f.type)];
    if (f.category === "a Unit") return [units.step(units.rows.includes(f.type) ? f.type : "any other")];
    if (f.category === "on the Map") return [onMap.step(f.place)];
    const subtype = f.category === "a Rebel" ? "Rebel" : "Concord";
    return [
      metIf(
        f.onCurrentFace,
        `A card is ${f.category} only while its current face shows ${subtype}, and this one ${f.onCurrentFace ? "does" : "does not"}.`,
        subtype,
      ),
    ];
  },
  read(reading) {
    if (reading.has("undefined") && !reading.has("Binding")) {
      reading.setAside(...reading.tagged.mentions);
      reading.useWords(...reading.tagged.strangers);
      return { facts: { question: "What does a keyword that is only named do?" } };
    }
    const category = categoryAsked(reading);
    if (!category) return undefined;
    const verb =
      reading.asks(["count", "target", "trigger", "include", "choose"]) ??
      (category.clause.role === "stated" ? reading.asks("attack") : undefined);
    if (!verb && !opensWith(reading, "is", "are") && reading.tagged.questionWord) return undefined;
    const isQuoted = ({ start }: Mention): boolean => Boolean(reading.tagged.tokens[start]?.midQuote);
    // In "can a Unit target a Fighter?" the class is what acts, and nothing is being classed.
    const leads = /^(can|could|may|does|do)$/.test(reading.wordBefore(category));
    if (is(verb, "target") && leads && !isQuoted(category) && !reading.has("ability", ASKED)) return undefined;
    if (category.negated) reading.turnRound();
    reading.use(category);
    reading.allow(["count", "target", "trigger"]);
    if (reading.has("target", ASKED)) reading.allow(["attack", "destroy"]);
    // What the card text does to the class is beside the point.
    if (category.clause.role === "stated") reading.allow("verb", { clause: category.clause });
    if (isQuoted(category)) reading.passOver(...reading.find(["verb", "stat", "number"]).filter(isQuoted));
    if (is(category, ["Rebel", "Concord"])) {
      const subtype = is(category, "Rebel") ? "Rebel" : "Concord";
      if (reading.has("Storyline")) return undefined;
      const [told, meant] = [actorsIn(reading, STATED)[0], actorsIn(reading, ASKED)[0]];
      if (told && meant && !reading.has(["flip", "Twist"]) && areDifferent(reading, told, meant))
        reading.doubt("It is not clear which card is meant.");
      const onCurrentFace = readSubtype(reading, subtype, category);
      reading.allow(["Rebel", "faction", "act"]);
      return { facts: { category: subtype === "Rebel" ? "a Rebel" : "a Concord permanent", onCurrentFace } };
    }
    if (is(category, "Map")) {
      const [pile] = reading.take(["hand", "deck", "Depleted Pile", "Burned Pile"]);
      const [card] = reading.take(["Storyline", "Device", "Drone"]);
      if ((!pile && !card) || reading.has(["flip", "destroy", "leave"])) return undefined;
      reading.allow(["play", "detach", "attach", "Map"]);
      return { facts: { category: "on the Map", place: pile?.meanings[0]?.name ?? "in play" } };
    }
    const cards = actorsIn(reading).filter((card) => card !== category && !is(card, "Unit"));
    const card =
      cards.findLast(({ clause }) => clause.role === "asked" && !is(cards.at(-1), "Maneuver")) ??
      cards.find((one) => !is(one, "Maneuver")) ??
      cards[0];
    if (!card || (is(category, "Unit") && category.clause.role === "asked" && card.start > category.start && !verb)) {
      return undefined;
    }
    if (is(card, "Maneuver") && is(category, "Narrative")) return undefined;
    reading.use(card, ...reading.take(is(category, "Unit") ? "Unit" : "Narrative", STATED));
    reading.allow(["position", "deploy", "Maneuver", "complete"]);
    return { facts: { category: is(category, "Unit") ? "a Unit" : "Narrative", type: valueFor(card, TYPE_ROWS) } };
  },
});
