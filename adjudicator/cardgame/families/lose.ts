import { ASKED } from "../../reader/reading.js";
import { choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { table } from "../game-data.js";
import { cardsIn } from "../reading/cards.js";
import { is, says, valueFor } from "../reading/phrases.js";

const counted = table("counts toward the eight");

export const lose = cardFamily({
  id: "lose",
  title: "What counts toward the eight that lose the game?",
  questions: ["Does this permanent count toward the eight that lose the game?"],
  restsOn: ["18.24", "18.39"],
  facts: { label: choice("What does the type line of its current face say?", counted.rows) },
  rule: (f) => [counted.step(f.label)],
  read(reading) {
    const eights = reading.find("number").filter(({ amount }) => amount === 8);
    if (!reading.take("eight").length && !eights.length) return undefined;
    const verb = reading.asks(["count", "add"]) ?? (says(reading, "closer") ? reading.asks("move") : undefined);
    if (
      !verb ||
      (reading.has(["their", "them"], ASKED) &&
        reading.has(["my", "myEight", "me"], ASKED) &&
        cardsIn(reading, ASKED)
          .concat(reading.find("face", ASKED))
          .some((card) => reading.sideOf(card) === "theirs"))
    ) {
      return undefined;
    }
    const faces = reading.find(["Fallen", "Contested", "Prime", "complete"]);
    const [restored] = reading.take(["Redeem", "Restore"]);
    const defects = reading.take(["defect", "Pale Veil", "Concord", "Emberate"]).length > 0;
    reading.use(...eights, ...faces);
    reading.allow([
      "lose",
      "flip",
      "Storyline",
      "Homeworld",
      "Rebel",
      "Twist",
      "Civilian",
      "sleeper",
      "Fighter",
      "Device",
      "Zealot",
      "Union",
    ]);
    const shown = faces.findLast(({ negated, unsure }) => !negated && !unsure);
    const denied = ["Fallen", "Contested"].some((label) => faces.some((face) => face.negated && is(face, label)));
    const quoted = reading.has("Rebel") && says(reading, "reads", "says", "line");
    const label = valueFor(shown, {
      Fallen: defects ? "Fallen with a new allegiance" : "Fallen",
      Contested: "Contested",
      Prime: "Prime",
      complete: "Completed",
    });
    if (!label && reading.has("every", ASKED)) return { facts: { label: "none of these" } };
    if (restored) return { facts: { label: faces.length > 1 && label !== "Prime" ? undefined : "Prime" } };
    return {
      facts: {
        label:
          denied && label !== "Contested" && label !== "Fallen"
            ? "none of these"
            : (label ?? (quoted ? "none of these" : undefined)),
      },
    };
  },
});
