import { decided, metIf } from "../../core/step.js";
import { ASKED, STATED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { amount, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { asksHowMuch, proposedNumber, takeMust } from "../reading/asking.js";
import { isInZone } from "../reading/zones.js";

export const policy = cardFamily({
  id: "policy",
  title: "How does a Policy Restriction work?",
  questions: [
    "What does a Maneuver with a Policy Restriction cost?",
    "Is the penalty due?",
    "Can I play it with this much Currency?",
  ],
  restsOn: ["Policy Restriction"],
  numeric: true,
  offMap: true,
  facts: {
    inZone: yesNo("Is the Galactic Factor inside the zone that the Maneuver lists?").meta({
      label: "Factor in the zone",
    }),
    baseCost: amount("What is the Maneuver's base cost?"),
    penalty: amount("What is its penalty?"),
    currency: amount("How much Currency can you pay?"),
  },
  rule(f) {
    const text = f.inZone
      ? "The Factor is inside the zone, so only the base cost is due"
      : "The Factor is outside the zone, so the penalty is added to the base cost";
    if (f.question === "Is the penalty due?") return [metIf(!f.inZone, `${text}.`, "Policy Restriction")];
    const cost = f.baseCost + (f.inZone ? 0 : f.penalty);
    if (f.question === "Can I play it with this much Currency?") {
      return [metIf(f.currency >= cost, `${text}: ${cost}.`, "Policy Restriction")];
    }
    return [decided(cost, `${text}: ${cost}.`, "Policy Restriction")];
  },
  read(reading) {
    const described = ["Maneuver", "penalty", "factor"].every((term) => reading.has(term));
    if (!reading.take("Policy Restriction").length && !described) return undefined;
    if (described) reading.allow("except");
    const verb = reading.asks(["pay", "cost", "penalty", "extra", "play", "afford", "total", "base"], "skip");
    if (!verb) return undefined;
    takeMust(reading);
    if (reading.has("instead", ASKED) || (reading.has("only", ASKED) && reading.has("penalty", ASKED))) {
      return undefined;
    }
    const inZone = isInZone(reading);
    const [onPenalty] = reading.take(["penalty", "extra"], ASKED);
    const claim = proposedNumber(reading, { after: is(verb, ["afford", "total"]) ? undefined : verb });
    const penalty = reading.amount("penalty") ?? reading.amount("extra");
    const baseCost = reading.amount("base") ?? reading.amount("cost") ?? reading.amount("Maneuver");
    const facts = { inZone, baseCost, penalty };
    const onBase = reading.take("base", ASKED).length > 0;
    reading.allow(["pay", "cost", "play", "Currency", "Maneuver", "add", "trigger"]);
    const mayPlay = is(verb, ["play", "afford"]);
    if (asksHowMuch(reading)) return { facts };
    if (claim !== undefined && !onPenalty) {
      return mayPlay
        ? { facts: { ...facts, question: "Can I play it with this much Currency?", currency: claim } }
        : { facts, claim };
    }
    if (mayPlay && reading.has("penalty", STATED) && reading.has("pay", STATED) && claim === undefined) {
      return undefined;
    }
    if (mayPlay && !onBase) {
      const currency = reading.amount("Currency", STATED);
      return currency === undefined
        ? undefined
        : { facts: { ...facts, question: "Can I play it with this much Currency?", currency } };
    }
    if ((!onPenalty && !onBase) || (mayPlay && onPenalty) || (claim ?? penalty) !== penalty) return undefined;
    if (!onPenalty) {
      reading.allow("only");
      reading.turnRound();
    }
    return { facts: { ...facts, question: "Is the penalty due?" } };
  },
});
