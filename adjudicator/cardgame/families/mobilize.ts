import { met, metIf, open } from "../../core/step.js";
import { ASKED, STATED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { table } from "../game-data.js";
import { ARRIVALS, arrival, targetIsNew } from "../reading/arrival.js";
import { actorsIn, cardsIn, isPassive, namesAnother, SHIPS, UNITS } from "../reading/cards.js";
import { valueFor } from "../reading/phrases.js";

const acts = table("allowed while Mobilizing");
const ACTS = {
  attack: "attack",
  bombard: "attack",
  liberator: "be a liberator",
  liberate: "be a liberator",
  intercept: "defend or intercept",
  defend: "defend or intercept",
  move: "move",
  vote: "commit Votes",
  ability: "use abilities",
  activate: "use abilities",
  act: "perform actions",
};

export const mobilize = cardFamily({
  id: "mobilize",
  title: "What can a Mobilizing card do?",
  questions: ["Does Mobilizing leave this card free to act?", "Is this card Mobilizing?"],
  restsOn: ["Mobilizing", "18.30"],
  facts: {
    act: choice("What would it do?", acts.rows),
    entered: choice("When did it enter the Map?", ARRIVALS),
  },
  rule(f) {
    const asksState = f.question === "Is this card Mobilizing?";
    if (!asksState && acts.step(f.act).outcome === "met") return [acts.step(f.act)];
    if (f.entered === "this turn") {
      return [
        met("A card is Mobilizing on the turn that it enters the Map, even through Unlisted.", "Mobilizing", "18.30"),
        ...(asksState ? [] : [acts.step(f.act)]),
      ];
    }
    if (f.entered === "on your last turn and it is an opponent's turn") {
      return [
        open(
          "The entry has Mobilizing last for the turn of entry, and also until its controller's next turn. The two differ during opponents' turns.",
          "Mobilizing",
        ),
      ];
    }
    if (!asksState && acts.step(f.act).outcome === "open") {
      return [open("The glossary does not hold the rules for defending or intercepting.", "Mobilizing")];
    }
    const text =
      f.entered === "before this turn of yours"
        ? "A card stops Mobilizing when its controller's next turn starts."
        : "A flip does not make a card Mobilize, because it was already on the Map.";
    return [metIf(!asksState, text, "Mobilizing")];
  },
  unclear(reading) {
    const [entry] = reading.find(["deploy", "play"], STATED);
    const [played] = entry ? cardsIn(reading, { after: entry, within: 2 }) : [];
    return (
      (namesAnother(reading, [...UNITS, ...SHIPS], { before: reading.find(Object.keys(ACTS), ASKED)[0] }) ||
        is(played, ["Device", "Maneuver"])) &&
      "which card is the new one"
    );
  },
  read(reading) {
    const stated = reading.find("Mobilizing");
    const timed = reading.find(["thisTurn", "lastTurn", "nextTurn"]).length > 0;
    const when = arrival(reading);
    const arrives = reading.find(["deploy", "play", "enter", "flip", "Twist", "Redeem"]).length > 0;
    if (!stated.length && !(arrives && (timed || when))) return undefined;
    const verb =
      reading.asks(Object.keys(ACTS)) ??
      (stated.length ? reading.asks([], ["end", "lose"]) : undefined) ??
      reading.asks("Mobilizing");
    const asksState = !is(verb, Object.keys(ACTS));
    if (asksState) reading.allow(["must", "Mobilizing"]);
    if (
      !verb ||
      (is(verb, "activate") && /ed$/.test(verb.text) && !reading.has("ability", ASKED)) ||
      (isPassive(reading, verb) && is(verb, ["attack", "liberate"])) ||
      (!stated.length && reading.has("activate", STATED))
    ) {
      return undefined;
    }
    const all = asksState ? [] : [verb, ...reading.take(Object.keys(ACTS), ASKED)];
    const rows = all.flatMap((one) => valueFor(one, ACTS) ?? []);
    const act = rows.find((row) => acts.step(row).outcome !== "met") ?? rows[0];
    const [card] = actorsIn(reading);
    const [entry] = reading.find(["deploy", "play", "enter", "Mobilizing"]);
    const owner = (card && reading.sideOf(card)) ?? (entry && reading.actorOf(entry));
    if (targetIsNew(reading, verb) || /^(open|vulnerable|subject)$/.test(reading.wordAt(verb.start - 2)))
      return undefined;
    // It is the target that is new.
    if (
      (owner === "theirs" && (reading.has("me", { ...ASKED, before: verb }) || reading.has("theirTurn"))) ||
      (entry &&
        /^(an?|the|their)$/.test(reading.wordAt(entry.start - 1)) &&
        !/^(with|on)$/.test(reading.wordAt(entry.start - 2)) &&
        entry.clause === verb.clause &&
        entry.start > verb.start)
    )
      return undefined;
    if ((act === "move" && is(card, "Capital Ship")) || (act === "be a liberator" && is(card, "Fighter"))) {
      return undefined;
    }
    const barred = act !== undefined && acts.step(act).outcome === "blocked" && (when ?? "this turn") === "this turn";
    if (!barred && act === "attack" && reading.has(["Capital Ship", "Spacecraft", "Fighter"], { after: verb })) {
      return undefined;
    }
    reading.take(["deploy", "play", "enter", "thisTurn", "lastTurn", "nextTurn", "theirTurn", "Unlisted"]);
    if (when === "earlier and only flipped this turn") reading.take(["flip", "Twist", "Redeem", "again"]);
    reading.allow([
      "declare",
      "Map",
      "hand",
      "Fighter",
      "Action Phase",
      "count",
      "become",
      "Civilian",
      "Drone",
      "Rebuild",
    ]);
    if (act === "move" && is(card, "Fighter")) reading.allow("Space Band");
    if (barred) reading.allow(["flip", "Twist", "Orbital", "Orbital Bombardment", "position"]);
    const said = act && reading.flag("Mobilizing") && !stated.some((one) => is(one, "end"));
    const entered = when ?? (said === undefined ? undefined : said ? "this turn" : "before this turn of yours");
    const assumedNew = !act && !reading.has("unsure") && (arrives || reading.has("Unlisted")) ? "this turn" : undefined;
    return { facts: act ? { act, entered } : { question: "Is this card Mobilizing?", entered: entered ?? assumedNew } };
  },
});
