import { decided, metIf, open, type Step } from "../../core/step.js";
import { ASKED, type Reading, type Side, STATED } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { amount, choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { asksHowMuch, proposedNumber, takeMust } from "../reading/asking.js";
import { cardsIn } from "../reading/cards.js";
import { says, wordsOf } from "../reading/phrases.js";
import { askedPlayer } from "../reading/players.js";

function readForm(reading: Reading): "passive keyword" | "active text" | "both" | undefined {
  const [passive, active] = [reading.take("passive").length > 0, reading.take("active").length > 0];
  if (passive || active) return passive && active ? "both" : passive ? "passive keyword" : "active text";
  return !reading.has("unsure") && says(reading, "keyword") ? "passive keyword" : undefined;
}

/** Whether the question is about paying for something other than a Maneuver. The Delay's own bearer does not count. */
function playsSomethingElse(reading: Reading, keyword: Mention): boolean {
  if (reading.has("Maneuver", ASKED)) return false;
  if (reading.has("ability", ASKED) && !reading.has("ability", { after: keyword, within: 1 })) {
    reading.allow("activate");
    return true;
  }
  const isPlayed = (card: Mention): boolean =>
    card.clause.role === "asked" || reading.has(["deploy", "play"], { before: card, within: 2 });
  const isPriced = (card: Mention): boolean => reading.has(["cost", "base"], { after: card, within: 2 });
  const played = cardsIn(reading).find((card) => (isPlayed(card) || isPriced(card)) && card.start > keyword.start);
  reading.use(played);
  return played !== undefined && !reading.find("Maneuver").some(({ clause }) => clause !== keyword.clause);
}

function holderOf(reading: Reading, keyword: Mention): Side | undefined {
  if (/\bagainst me\b/.test(wordsOf(reading, keyword.clause))) return "theirs";
  // Whoever pays its surcharge need not be the one who has it.
  if (reading.has("pay", { before: keyword, within: 2 })) return reading.sideOf(keyword);
  return (
    reading.sideOf(keyword) ??
    reading.actorOf(keyword) ??
    (reading.has("my", { after: keyword, within: 2 }) ? "mine" : undefined)
  );
}

/** Whether the question says that the next turn of the active form's user has begun. */
function hasRunOut(reading: Reading, keyword: Mention): boolean {
  const turn = reading
    .find("nextTurn", STATED)
    .findLast(({ clause }) => /\b(started|begun|began|now)\b/.test(wordsOf(reading, clause)));
  const side = turn && reading.sideOf(turn);
  return side !== undefined && reading.has("active") && !reading.has("passive") && side === holderOf(reading, keyword);
}

/** Whether the player who pays is the one with the Delay. */
function isOwnDelay(reading: Reading, keyword: Mention, verb: Mention): boolean | undefined {
  const maneuver =
    reading.find("Maneuver", ASKED)[0] ?? reading.find("Maneuver").findLast(({ clause }) => clause !== keyword.clause);
  const holder = holderOf(reading, keyword);
  const payer =
    (maneuver && reading.sideOf(maneuver)) ??
    (reading.has("me", { ...ASKED, after: verb }) ? "mine" : askedPlayer(reading));
  return holder && payer ? holder === payer : undefined;
}

/** The 2 of "Procedural Delay (+2)". */
function readBracketed(reading: Reading, keyword: Mention): number | undefined {
  const number = reading
    .find("number")
    .find(({ start }) => start === keyword.end + 1 && reading.wordAt(keyword.end) === "(");
  reading.use(number);
  return number?.amount;
}

function hasSeveralBearers(reading: Reading): boolean {
  const bearers = reading
    .find("number")
    .filter(
      (number) =>
        reading.has(["type", "passive", "Procedural Delay", "permanent"], { after: number, within: 0 }) ||
        reading.wordAt(number.end) === "cards",
    );
  reading.use(...bearers);
  return bearers.length > 0 || reading.take(["stack", "both"]).length > 0;
}

export const delay = cardFamily({
  id: "delay",
  title: "How does Procedural Delay work?",
  questions: [
    "Does Procedural Delay tax this card?",
    "What does the Maneuver cost under Procedural Delay?",
    "How much does Procedural Delay add?",
  ],
  restsOn: ["18.31"],
  twoSided: true,
  numeric: true,
  facts: {
    maneuver: yesNo("Is the card being played a Maneuver?").default(true),
    form: choice('Is the Delay the passive keyword, or active text ("until your next turn")?', [
      "passive keyword",
      "active text",
      "both",
    ]),
    ownDelay: yesNo("Does the Delay belong to the player who plays the Maneuver?"),
    over: yesNo("Has the Delay ended (its bearer has left play, or its user's next turn has begun)?")
      .meta({ label: "Delay has ended" })
      .default(false),
    first: yesNo("Is this the player's first Maneuver this turn?")
      .meta({ label: "First Maneuver this turn" })
      .default(true),
    severalBearers: yesNo("Does more than one opposing card have the keyword?").default(false),
    delay: amount("What is the Delay's number?"),
    baseCost: amount("What is the Maneuver's base cost?"),
  },
  rule(f) {
    const result = (taxed: boolean, text: string): Step[] => {
      if (f.question === "Does Procedural Delay tax this card?") return [metIf(taxed, text, "18.31")];
      const extra = taxed ? f.delay : 0;
      if (f.question === "How much does Procedural Delay add?") {
        return [decided(extra, `${text} It adds ${extra} Currency.`, "18.31")];
      }
      return [decided(f.baseCost + extra, `${text} This one costs ${f.baseCost + extra} Currency.`, "18.31")];
    };
    if (!f.maneuver) return result(false, "Procedural Delay taxes only Maneuvers.");
    if (f.over) {
      return result(
        false,
        "The passive form lasts while its bearer is in play, and the active form until its user's next turn begins.",
      );
    }
    if (f.form === "both") return [open("The glossary does not say how the two forms combine.", "18.31")];
    if (f.form === "active text") {
      return result(true, "The active form taxes every player's Maneuvers, its user's included.");
    }
    if (f.ownDelay) return result(false, "The passive keyword taxes only the bearer's opponents.");
    if (!f.first || f.severalBearers) {
      return [
        open(
          "18.31 taxes every opposing Maneuver, yet also rules out several surcharges in a turn. A second Maneuver or a second bearer is unclear.",
          "18.31",
        ),
      ];
    }
    return result(true, "The passive keyword adds its number to the cost of an opponent's Maneuver.");
  },
  read(reading) {
    // The active form is often quoted without its name.
    const quoted = reading.has("extra") && reading.has("Maneuver") ? reading.find("active") : [];
    const [keyword] = [...reading.take("Procedural Delay"), ...quoted];
    if (!keyword) return undefined;
    const verb =
      reading.asks(["pay", "cost", "extra", "trigger", "afford"], ["skip", "free"]) ??
      reading.asks(["play", "attack", "total"]);
    if (!verb) return undefined;
    takeMust(reading);
    const claim = proposedNumber(reading, { after: verb });
    if (is(verb, ["play", "afford"]) && claim === undefined) return undefined;
    const later = reading.take(["several", "again"]).length > 0 || says(reading, "already");
    const ranOut = hasRunOut(reading, keyword);
    const facts = {
      maneuver: playsSomethingElse(reading, keyword) ? false : undefined,
      form: readForm(reading),
      ownDelay: isOwnDelay(reading, keyword, verb),
      over: reading.take(["destroy", "leave"]).length > 0 || ranOut || undefined,
      first: later ? false : undefined,
      severalBearers: hasSeveralBearers(reading) || undefined,
      delay: reading.amount("Procedural Delay") ?? readBracketed(reading, keyword) ?? reading.amount("extra", STATED),
      baseCost: reading.amount("base") ?? reading.amount("cost") ?? reading.amount("Maneuver"),
    };
    if (
      !ranOut &&
      reading.has(["nextTurn", "lastTurn"]) &&
      !reading.has("active", { before: reading.find("nextTurn")[0], within: 1 })
    ) {
      reading.doubt("It is not clear whether the Delay has ended.");
    }
    const extra = reading.take("extra", ASKED).length > 0;
    reading.take("Maneuver");
    reading.allow([
      "pay",
      "cost",
      "play",
      "attack",
      "deploy",
      "Currency",
      "thisTurn",
      "Map",
      "add",
      "trigger",
      "theirTurn",
      "base",
    ]);
    if (claim === undefined && !asksHowMuch(reading)) {
      // "Do I pay only the base cost?" asks the reverse.
      if (!extra && reading.has("base", ASKED)) {
        reading.turnRound();
        reading.allow("only");
      }
      return { facts };
    }
    return {
      facts: {
        ...facts,
        question: extra ? "How much does Procedural Delay add?" : "What does the Maneuver cost under Procedural Delay?",
      },
      claim,
    };
  },
});
