import { blocked, decided, met, open } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { asksLeave, takeMust } from "../reading/asking.js";
import { isKiller, isPassive, namesAnother } from "../reading/cards.js";
import { befalls } from "../reading/events.js";
import { askedPlayer, opposite } from "../reading/players.js";

const VICTIMS = ["Civilian", "War Crime", "disguise"];
const INCIDENTAL = [
  "extra",
  "trigger",
  "count",
  "penalty",
  "cost",
  "thisTurn",
  "automatic",
  "defend",
  "damage",
  "return",
  "bombard",
  "Orbital Bombardment",
  "theirTurn",
  "again",
  "pay",
  "sleeper",
  "Rite of Credence",
  "Burned Pile",
  "Drone",
];

/** Whether an attack that the question tells of was made by the protected card, and not on it. */
function isByVictim(reading: Reading, attack: Mention): boolean {
  const victimFollows = reading.has(VICTIMS, { after: attack, within: 3 });
  if (isPassive(reading, attack)) return victimFollows;
  if (victimFollows || /^(it|her|him)$/.test(reading.wordAt(attack.end))) return false;
  const before = { before: attack, clause: attack.clause };
  return reading.has(VICTIMS, before) || !reading.has(["me", "type"], before);
}

function readAttacked(reading: Reading): boolean | undefined {
  const attacks = reading.find("attack");
  reading.use(...attacks);
  const own = attacks.find((attack) => isByVictim(reading, attack));
  if (!own || own.unsure) return undefined;
  const earlierTurn = reading.take(["lastTurn", "nextTurn"]).length > 0;
  if (earlierTurn) reading.disregard("thisTurn");
  const changesTurn =
    reading.has("theirTurn") &&
    reading.tagged.tokens.some(({ word }, at) => word === "my" && reading.wordAt(at + 1) === "turn");
  return !own.negated && !earlierTurn && !changesTurn;
}

/** "A unit with War Crime", "a War Crime unit". */
function isCarried(reading: Reading): boolean {
  return reading
    .find("War Crime")
    .some(
      (keyword) =>
        !keyword.negated &&
        (/^(with|has|have|printed|carries|carrying)$/.test(reading.wordBefore(keyword)) ||
          reading.has("type", { after: keyword, within: 0 })),
    );
}

/** The face that a flip turns up. Of Ground Units, only a "soldier" is surely no Civilian. */
function victimAfterFlip(reading: Reading): "a Civilian" | "neither" | undefined {
  const [flip] = reading.find(["flip", "reveal"]);
  const [face] = reading.find(["Civilian", "Embedded Agent", "Device", "Ground Unit"], { after: flip });
  if (!face) return undefined;
  if (is(face, ["Civilian", "Embedded Agent"])) return "a Civilian";
  return is(face, "Ground Unit") && !/soldier/i.test(face.text) ? undefined : "neither";
}

function readVictim(reading: Reading): "a Civilian" | "another card with War Crime" | "neither" | undefined {
  const civilians = reading.find("Civilian");
  const unprinted = reading.find("War Crime", STATED).filter(({ negated }) => negated);
  reading.use(...civilians, ...unprinted);
  const printed = reading.take("War Crime", STATED).length > 0;
  if (civilians.some(({ unsure }) => unsure)) return undefined;
  if (civilians.some(({ negated }) => negated)) {
    return isCarried(reading) && !reading.has("flip") ? "another card with War Crime" : "neither";
  }
  if (reading.has(["Hidden Ordnance", "Evalen Raider Team"])) return "neither";
  if (reading.take(["flip", "reveal"]).length) return victimAfterFlip(reading);
  if (civilians.length || reading.has("disguise")) return "a Civilian";
  if (unprinted.length) return undefined;
  if (!printed && reading.has("plain") && reading.has("type")) return "neither";
  return isCarried(reading) || (printed && !reading.has("type")) || reading.has(["lose", "keep"], ASKED)
    ? "another card with War Crime"
    : undefined;
}

/** "Can I pay in CP?", "must I pay in Currency?" and "CP and Currency?" are about the means, not whether it is owed. */
function asksHowToPay(reading: Reading, verb: Mention): boolean {
  const resources = reading.find("resource", ASKED);
  const offersOne = asksLeave(reading) && resources.length > 0 && is(verb, "pay");
  const joinsTwo = reading.has("both") || resources.some(({ end }) => reading.wordAt(end) === "and");
  const insistsOnOne =
    resources.length === 1 &&
    reading.has("must", ASKED) &&
    resources.some((one) => /^(in|with)$/.test(reading.wordBefore(one)));
  return offersOne || joinsTwo || insistsOnOne;
}

/** "Not in combat", or a kill by a Maneuver, ability or Bomb with no word of combat. */
function isKilledByEffect(reading: Reading, kill: Mention | undefined): boolean {
  if (reading.flag("combat") === false) return true;
  return !reading.has("combat") && kill !== undefined && reading.take(["Maneuver", "ability", "Bomb"]).length > 0;
}

function readEffect(reading: Reading): "by an effect" | "by an effect that burns it" {
  return reading.take("Burned Pile").length ? "by an effect that burns it" : "by an effect";
}

/** "Does the Civilian's controller pay?", or "he killed my Civilian: do I pay?". */
function proposesVictimPays(reading: Reading, verb: Mention, kill: Mention | undefined): boolean {
  const [victim] = reading.find(VICTIMS);
  const killer =
    opposite(victim && reading.sideOf(victim)) ??
    (kill && !isPassive(reading, kill) ? reading.actorOf(kill) : undefined);
  if (!is(verb, "pay")) return false;
  const payer = askedPlayer(reading);
  const namesOwner = reading.has("controller", ASKED) && reading.has(VICTIMS, { before: verb, clause: verb.clause });
  return namesOwner || Boolean(payer && killer && payer !== killer);
}

export const warcrime = cardFamily({
  id: "warcrime",
  title: "When is killing a Civilian a War Crime?",
  questions: ["Is destroying this card a War Crime?", "Who pays for the War Crime?"],
  restsOn: ["18.17", "18.34"],
  twoSided: true,
  facts: {
    victim: choice("What does the destroyed card's current face show?", [
      "a Civilian",
      "another card with War Crime",
      "neither",
    ]),
    attacked: yesNo("Had that card attacked this turn?").meta({ label: "It attacked this turn" }).default(false),
    destroyed: choice("How was it destroyed?", ["in combat", "by an effect", "by an effect that burns it"]).default(
      "in combat",
    ),
  },
  rule(f) {
    if (f.victim === "neither") {
      return [
        blocked(
          "Only the current face counts, and one with neither the Civilian subtype nor the keyword has no War Crime.",
          "18.34",
          "18.17",
        ),
      ];
    }
    if (f.attacked) {
      return [
        blocked("By attacking it lost War Crime until the end of the turn, so nothing is owed.", "18.17", "18.34"),
      ];
    }
    if (f.destroyed === "by an effect") {
      return [blocked("War Crime is owed only for a card destroyed in combat.", "18.17")];
    }
    if (f.destroyed !== "in combat") {
      return [
        open(
          "18.17 asks for destruction in combat, while 18.27 lists War Crime among the triggers of any card that is burned.",
          "18.17",
          "18.27",
        ),
      ];
    }
    const price = "The controller of the card that deals the lethal damage pays 1 CP or 3 Currency.";
    return [
      ...(f.victim === "a Civilian" ? [met("Every Civilian has War Crime, printed or not.", "18.34")] : []),
      f.question === "Who pays for the War Crime?"
        ? decided("the killer's controller", price, "18.17")
        : met(`It has War Crime on any turn in which it has not attacked. ${price}`, "18.17"),
    ];
  },
  unclear(reading) {
    const offered = (resource: string, price: number): boolean =>
      reading.find(resource, ASKED).some((one) => (reading.numberOf(one)?.amount ?? price) !== price);
    const several = reading
      .find("number")
      .some((number) => number.amount !== 1 && reading.has("Civilian", { after: number, within: 0 }));
    if (offered("CP", 1) || offered("Currency", 3) || several)
      return "how that squares with the price, 1 CP or 3 Currency for each card";
    if (namesAnother(reading, ["Civilian"])) return "which Civilian is meant";
    const wasAttacked = reading.find("attack", STATED).some((attack) => !isByVictim(reading, attack));
    const killedBystander = reading
      .find("destroy", STATED)
      .some(
        (kill) =>
          reading.has("Civilian", { before: kill }) &&
          reading.wordAt(kill.end) === "a" &&
          reading.has("type", { after: kill, within: 1 }),
      );
    if ((wasAttacked || killedBystander) && reading.has("pay", ASKED) && !befalls(reading, "destroy", VICTIMS))
      return "that a protected card was destroyed";
    const killsAnother =
      isKiller(reading, "Civilian") && !reading.has("Civilian", { after: reading.find("destroy")[0] });
    return (killsAnother || reading.has(["survive", "liberate"], STATED)) && "that a protected card was destroyed";
  },
  read(reading) {
    if (!reading.find(["Civilian", "War Crime"]).length) return undefined;
    const unpaid = reading.find("pay", ASKED).find(({ negator }) => negator === "without");
    reading.use(unpaid);
    if (unpaid) reading.turnRound();
    const verb =
      unpaid ??
      reading.asks("pay", ["free", "skip"]) ??
      reading.asks("keep", "lose") ??
      reading.asks(["War Crime", "penalty", "cost"]);
    if (!verb) return undefined;
    takeMust(reading);
    if (is(verb, ["keep", "lose"]) && !reading.has("War Crime")) return undefined;
    if (reading.find("again", ASKED).some(({ text }) => !/^again$/i.test(text))) return undefined;
    reading.amount("CP");
    reading.amount("Currency");
    if (asksHowToPay(reading, verb)) return undefined;
    const [kill] = reading.take(["destroy", "Burned Pile"]);
    const byEffect = isKilledByEffect(reading, kill);
    const facts = {
      victim: readVictim(reading),
      attacked: readAttacked(reading),
      destroyed: byEffect ? readEffect(reading) : undefined,
    } as const;
    // On its controller's turn, a card is seldom in combat unless it attacked.
    const [victim] = reading.find(VICTIMS);
    const onItsTurn = reading.has("theirTurn") && !(victim && reading.sideOf(victim) === "mine");
    if (onItsTurn && facts.attacked === undefined && !byEffect && facts.victim !== "neither")
      reading.doubt("Say whether it had attacked this turn.");
    reading.take("War Crime");
    reading.allow(["flip", "reveal"]);
    const unlabelled = reading.find("unprinted").some((one) => reading.has("Civilian", { after: one, within: 2 }));
    if (facts.victim === "a Civilian" && !unlabelled) reading.allow("unprinted");
    reading.allow(INCIDENTAL);
    if (reading.tagged.questionWord === "who") return { facts: { ...facts, question: "Who pays for the War Crime?" } };
    if (proposesVictimPays(reading, verb, kill)) {
      return { facts: { ...facts, question: "Who pays for the War Crime?" }, claim: "the victim's controller" };
    }
    return { facts };
  },
});
