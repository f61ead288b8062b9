import { blocked, open } from "../../core/step.js";
import { ASKED } from "../../reader/reading.js";
import { choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { valueFor } from "../reading/phrases.js";

export const intercept = cardFamily({
  id: "intercept",
  title: "Who can intercept?",
  questions: ["Does this keyword let a card intercept?"],
  restsOn: ["18.59", "18.4"],
  facts: {
    keyword: choice("Which keyword would let it intercept?", ["Orbital", "Orbital Bombardment", "another or none"]),
  },
  rule({ keyword }) {
    if (keyword === "another or none") {
      return [
        open(
          "The glossary does not define intercepting. It says only that neither Orbital keyword grants it.",
          "18.59",
          "18.4",
        ),
      ];
    }
    return [
      blocked(
        `${keyword} serves only for attacking, and gives no right to intercept.`,
        keyword === "Orbital" ? "18.59" : "18.4",
      ),
    ];
  },
  read(reading) {
    if (!reading.asks("intercept")) return undefined;
    reading.allow(["attack", "bombard", "position", "type", "number", "give", "defend", "theirTurn"]);
    const [keyword] = reading
      .take(["Orbital", "Orbital Bombardment"], ASKED)
      .concat(reading.take(["Orbital", "Orbital Bombardment"]));
    return {
      facts: {
        keyword:
          valueFor(keyword, { Orbital: "Orbital", "Orbital Bombardment": "Orbital Bombardment" }) ?? "another or none",
      },
    };
  },
});
