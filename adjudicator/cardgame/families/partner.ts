import { blocked, met, open } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { table } from "../game-data.js";
import { actorsIn, isAnother, isPassive } from "../reading/cards.js";
import { undergoerOf } from "../reading/events.js";
import { valueFor, wordsOf } from "../reading/phrases.js";

const ends = table("ends a partnership");
/** A preposition with no noun before the next verb: "... partnered with just got destroyed". */
const STRANDED = /^(with|to)( (just|then|now|already|also|is|was|has|had|been|got|gets|gotten))*$/;
const EVENTS = { flip: "flips", destroy: "leaves play", leave: "leaves play", ready: "is readied" };

/** Which of the pair a verb happens to: the one named right after it, or else last before it. */
function whoIn(reading: Reading, verb: Mention): "initiator" | "target" | undefined {
  const roles = ["initiator", "target"];
  // In "it attacked a Character that flipped", the flip is neither partner's.
  if (/^(that|which|who)$/.test(reading.wordAt(verb.start - 1)) && !reading.has(roles, { before: verb, within: 1 }))
    return undefined;
  // "The Character that my initiator partnered with" is the target.
  const relative = reading.find("Partner", { before: verb, clause: verb.clause }).at(-1);
  const link = reading.tagged.tokens.slice(relative?.end ?? verb.start, verb.start).map(({ word }) => word);
  if (STRANDED.test(link.join(" "))) return "target";
  const card = undergoerOf(reading, verb);
  if (
    card &&
    is(card, "type") &&
    !reading.has([...roles, "Partner"], { before: card, within: 0 }) &&
    (card.start > verb.start || isAnother(reading, card)) &&
    !reading.has([...roles, "Partner"], { after: card, within: 3 })
  )
    return undefined;
  const [object] = isPassive(reading, verb) ? [] : reading.find(roles, { after: verb, within: 3 });
  const role = object ?? reading.find(roles, { before: verb, clause: verb.clause }).at(-1);
  if (role) return is(role, "initiator") ? "initiator" : "target";
  const words = wordsOf(reading, verb.clause);
  if (/\b(partnered (with|to)|(her|his|its) partner|other (character|1))\b/.test(words)) return "target";
  if (reading.has("type", { before: verb, clause: verb.clause }) && /\b(1|either) of\b/.test(words)) return undefined;
  const [earlier, ...more] = new Set(
    reading
      .find(roles, { before: verb })
      .map((one) => (is(one, "initiator") ? "initiator" : "target") as "initiator" | "target"),
  );
  return more.length ? undefined : earlier;
}

function readEvent(reading: Reading, asked: Mention): string | undefined {
  const [loss] = reading
    .find("lose")
    .filter((one) => one !== asked && reading.has("Partner", { after: one, within: 1 }));
  const verbs = reading.find(Object.keys(EVENTS)).filter((one) => one !== asked);
  const happened = verbs.filter(({ negated }) => !negated);
  const verb = happened.at(-1) ?? verbs[0];
  // In "it was readied and flipped" the flip is the penalty, and both befall one card.
  if (happened.length === 2 && is(verb, "flip") && reading.wordAt((verb?.start ?? 0) - 1) === "and")
    reading.use(happened[0]);
  reading.use(loss, verb);
  if (loss) return "the initiator loses Partner";
  if (!verb && reading.take(["end", "unpartnered"], STATED).length) return "the partnership ends some other way";
  if (!verb || verb.unsure) return undefined;
  const declined = verb.negated || reading.find("skip", { before: verb, within: 0 }).length > 0;
  reading.allow("skip", { before: verb, within: 0 });
  if (declined) return is(verb, "ready") ? "the initiator stays activated" : undefined;
  const who = whoIn(reading, verb);

  return who && `the ${who} ${valueFor(verb, EVENTS)}`;
}

export const partner = cardFamily({
  id: "partner",
  title: "How does Partner work?",
  questions: ["Does the partnership end?", "Does the initiator flip to Fallen?", "Does the target flip to Fallen?"],
  restsOn: ["Partner"],
  facts: { event: choice("What happened? The initiator is the card with the Partner keyword.", ends.rows) },
  rule(f) {
    if (f.question === "Does the target flip to Fallen?") {
      return [
        blocked("The penalty for ending a partnership falls on the initiator alone, never on its target.", "Partner"),
      ];
    }
    const ending = ends.step(f.event);
    if (f.question === "Does the partnership end?" || ending.outcome === "blocked") return [ending];
    if (f.event === "the initiator leaves play") {
      return [ending, blocked("The penalty flips only an initiator that is still in play.", "Partner")];
    }
    if (f.event === "the initiator flips") {
      return [
        ending,
        open(
          "A flip ends the partnership, and that sends the initiator to Fallen, so one that has just flipped to Prime would fall straight back. Whether that is meant is not stated.",
          "Partner",
        ),
      ];
    }
    return [
      ending,
      met("An initiator that is left un-partnered and still in play flips to its Fallen face.", "Partner"),
    ];
  },
  unclear(reading) {
    const activated = reading
      .find("activate", ASKED)
      .some(
        (state) => /ed$/.test(state.text) && reading.has(["Partner", "initiator", "type"], { after: state, within: 0 }),
      );
    return activated && "what an activated card can still do";
  },
  read(reading) {
    if (!reading.has(["Partner", "initiator", "unpartnered"])) return undefined;
    const falls = reading.has(["end", "keep"], ASKED)
      ? undefined
      : (reading.asks("flip") ??
        reading.asks("Fallen") ??
        reading.asks("penalty") ??
        reading.find("unpartnered", ASKED).find(({ text }) => /penalty/i.test(text)));
    const verb =
      falls ??
      reading.asks("end", ["keep", "survive"]) ??
      (reading.wordAt(reading.find("Partner", ASKED)[0]?.end ?? -1) === "over" ? reading.asks("Partner") : undefined) ??
      (reading.has(["Partner", "unpartnered"], ASKED) ? reading.asks("unpartnered", "still") : undefined);
    if (!verb) return undefined;
    const event = readEvent(reading, verb);
    if (!event && !reading.has(["end", "unpartnered", ...Object.keys(EVENTS)], STATED) && falls) return undefined;
    reading.take(["Partner", "initiator", "target", "unpartnered"]);
    reading.disregard(["initiator", "target"], STATED);
    reading.allow([
      "penalty",
      "Maneuver",
      "Ready Phase",
      "otherPhase",
      "choose",
      "activate",
      "trigger",
      "become",
      "must",
      "automatic",
      "theirTurn",
    ]);
    if (!event && reading.has("verb", STATED) && !reading.find(Object.keys(EVENTS)).length) return undefined;
    if (!falls) return { facts: { event } };
    const named = reading.has(["initiator", "target"], ASKED) ? whoIn(reading, falls) : undefined;
    const [card] = actorsIn(reading, ASKED);
    const who =
      named ??
      (event?.startsWith("the target") && (!card || reading.sideOf(card) === "mine")
        ? "initiator"
        : whoIn(reading, falls));
    if (!who && event) reading.doubt("It is not clear which card would flip.");
    return {
      facts: {
        event,
        question: who === "target" ? "Does the target flip to Fallen?" : "Does the initiator flip to Fallen?",
      },
    };
  },
});
