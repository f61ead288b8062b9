import { blocked, decided, met, open } from "../../core/step.js";
import { ASKED, STATED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { amount, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { asksHowMuch, proposedNumber } from "../reading/asking.js";
import { actorsIn, LOCATIONS, namesAnother, SHIPS } from "../reading/cards.js";

const BOMBS_NEEDED = 2;
const SABOTAGED = ["ATK", "vote", "Income"];

export const counters = cardFamily({
  id: "counters",
  title: "What do Mark, Sabotage and Bomb counters do?",
  questions: [
    "What do Mark counters bring the bombardment to?",
    "What do Sabotage counters leave of ATK or Vote or Income?",
    "How much do the counters change it by?",
    "Do the Bomb counters go off?",
  ],
  restsOn: ["18.37", "Horror Counter"],
  facts: {
    counters: amount("How many of those counters are there?"),
    printedValue: amount("What is the value without them?"),
    ownAdminPhase: yesNo("Is it the Admin Phase of the Device's controller?").default(true),
  },
  rule(f) {
    if (f.question === "Do the Bomb counters go off?") {
      if (f.counters < BOMBS_NEEDED) return [blocked("It takes two Bomb counters to set the Device off.", "18.37")];
      if (!f.ownAdminPhase) return [blocked("Bomb counters go off only in their controller's Admin Phase.", "18.37")];
      return [
        met(
          "With two or more Bomb counters in its controller's Admin Phase, the Device and its host are destroyed, and FRNP and RLGN each drop by 1.",
          "18.37",
        ),
      ];
    }
    if (f.question === "How much do the counters change it by?") {
      return [
        decided(
          f.counters,
          `Each Mark adds 1 to Orbital Bombardment, and each Sabotage takes 1 off ATK, Vote and Income: ${f.counters} in all.`,
          "18.37",
        ),
      ];
    }
    if (f.question === "What do Mark counters bring the bombardment to?") {
      const damage = f.printedValue + f.counters;
      return [
        decided(damage, `Each Mark counter adds 1 to Orbital Bombardment damage, which makes ${damage}.`, "18.37"),
      ];
    }
    const left = f.printedValue - f.counters;
    if (left < 0) return [open("The glossary does not say whether a value can drop below 0.", "18.37")];
    return [
      decided(
        left,
        `Each Sabotage counter takes 1 off the ATK, Vote and Income of the card that Vey is deployed to, which leaves ${left}.`,
        "18.37",
      ),
    ];
  },
  read(reading) {
    const kind =
      reading.oneOf(["Mark", "Sabotage", "Bomb"]) ??
      (/tritium/i.test(reading.find("Device")[0]?.text ?? "") && reading.has(["otherPhase", "factor"])
        ? "Bomb"
        : undefined);
    if (!kind || reading.has(["flip", "Twist"])) return undefined;
    const [named] = reading.find(kind);
    const ordinal = reading.take("several").find(({ text }) => /^(second|2nd)$/i.test(text));
    const single = named && /^(an?|each|single)$/.test(reading.wordAt(named.start - 1)) ? 1 : undefined;
    const counters = reading.amount(kind) ?? reading.amount("counter") ?? (ordinal ? 2 : single);
    if (
      namesAnother(reading, [...SHIPS, ...LOCATIONS]) ||
      reading.has("lose", STATED) ||
      is(actorsIn(reading, ASKED)[0], "Vey")
    ) {
      reading.doubt("It is not clear which card has the counters, and which they affect.");
    }
    reading.allow(["Device", "attach", "deploy", "counter"]);
    if (kind === "Bomb") {
      const lowersFactors = reading.has(["FRNP", "RLGN"], ASKED) && !reading.has("GOVT");
      const wentOff = lowersFactors && reading.has(["destroy", "goesOff"]) && counters === undefined;
      if (!reading.asks(["destroy", "trigger", "afford", ...(lowersFactors ? ["reduce"] : [])], "survive")) {
        return undefined;
      }
      if (lowersFactors && (proposedNumber(reading) ?? 1) === 1) reading.allow(["FRNP", "RLGN"]);
      const [phase] = reading.take(["otherPhase", "Action Phase", "theirTurn"]);
      const owner =
        reading
          .find("Device")
          .map((device) => reading.sideOf(device))
          .find(Boolean) ?? "mine";
      reading.allow(["destroy", "trigger", "both"]);
      if (phase) reading.allow("thisTurn");
      const ownAdminPhase = phase && is(phase, "Admin Phase") && (reading.sideOf(phase) ?? owner) === owner;
      return {
        facts: { question: "Do the Bomb counters go off?", counters: wentOff ? BOMBS_NEEDED : counters, ownAdminPhase },
      };
    }
    const stats = kind === "Mark" ? ["Orbital Bombardment"] : SABOTAGED;
    const [stat] = reading.find(stats, ASKED);
    const claim = proposedNumber(reading) ?? (stat && reading.amount(stats, ASKED));
    if (claim === undefined && !asksHowMuch(reading)) return undefined;
    const [number] = reading
      .find("number", ASKED)
      .filter(({ amount }) => amount === claim)
      .slice(-1);
    const byAmount =
      number &&
      (/^[+-]/.test(number.text) ||
        reading.wordAt(number.start - 1) === "by" ||
        (reading.has(["add", "lose", "extra"], ASKED) && reading.wordAt(number.start - 1) !== "to"));
    const printedValue = reading.amount(stat?.meanings[0]?.name ?? stats);
    reading.allow([...stats, "damage", "bombard", "add", "reduce", "lose", "extra", "become", "give"]);
    if (byAmount) {
      return { facts: { question: "How much do the counters change it by?", counters }, claim: Math.abs(claim ?? 0) };
    }
    const question =
      kind === "Mark"
        ? "What do Mark counters bring the bombardment to?"
        : "What do Sabotage counters leave of ATK or Vote or Income?";
    return { facts: { question, counters, printedValue }, claim };
  },
});
