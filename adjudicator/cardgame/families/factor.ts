import { z } from "zod";
import { metIf } from "../../core/step.js";
import { ASKED, STATED } from "../../reader/reading.js";
import { choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { factorValue, isInZone } from "../reading/zones.js";

const CONCORDANCE_AT = 4;

export const factor = cardFamily({
  id: "factor",
  title: "How do Influence and Concordance work?",
  questions: ["Is this Influence or Concordance bonus on?"],
  restsOn: ["Influence", "18.32"],
  facts: {
    keyword: choice("Which keyword gives the bonus?", ["Influence", "Concordance"]),
    inZone: yesNo("Is the Galactic Factor inside the zone that the card lists, right now?").meta({
      label: "Factor in the zone",
    }),
    govt: z.int().min(-CONCORDANCE_AT).max(CONCORDANCE_AT).describe("Where does GOVT stand?").meta({ label: "GOVT" }),
  },
  rule(f) {
    if (f.keyword === "Influence") {
      return [
        metIf(
          f.inZone,
          `An Influence bonus is on only while its Factor is in the zone, and it is ${f.inZone ? "in" : "not"}.`,
          "Influence",
        ),
      ];
    }
    const on = f.govt === CONCORDANCE_AT;
    return [
      metIf(
        on,
        `Concordance is on only while GOVT is +4, whatever the other Factors, and GOVT is ${on ? "there" : "lower"}.`,
        "18.32",
      ),
    ];
  },
  read(reading) {
    const keyword = reading.oneOf(["Influence", "Concordance"]);
    if (!keyword) return undefined;
    const verb =
      reading.asks(["keep", "gain", "trigger", "active", "give", "return"], ["lose", "end"]) ??
      reading.asks(["bonus", keyword, "get", "have", "work", "afford"]);
    if (!verb || reading.has("permanent", ASKED)) return undefined;
    const facts = keyword === "Influence" ? { inZone: isInZone(reading) } : { govt: factorValue(reading, "GOVT") };
    reading.allow([
      "bonus",
      "extra",
      "stat",
      "vote",
      "resource",
      "number",
      "trigger",
      "active",
      "thisTurn",
      "afford",
      "gain",
      "deploy",
      "reduce",
    ]);
    if (keyword === "Concordance") reading.disregard(["inside", "outside", "nowhere", "anyFactor"], STATED);
    return { facts: { keyword, ...facts } };
  },
});
