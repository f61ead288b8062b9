import { metIf } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { amount, choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { table } from "../game-data.js";
import { cardsIn } from "../reading/cards.js";
import { says, valueFor } from "../reading/phrases.js";

const counted = table("counts toward the eight");
const LOSING_COUNT = 8;

/** How many are said to show a face, as in "5 Fallen Characters and a Fallen ship". */
function tally(reading: Reading, face: string): number {
  let total = 0;
  for (const mention of reading.take(face)) {
    const [number] = reading.find("number", { before: mention, within: 0 });
    if (!number && !/^(an?|1)$/.test(reading.wordAt(mention.start - 1)))
      reading.doubt(`It is not clear how many are ${face}.`);
    total += number?.amount ?? 1;
  }
  return total;
}

export const lose = cardFamily({
  id: "lose",
  title: "What counts toward the eight that lose the game?",
  questions: ["Does this permanent count toward the eight that lose the game?", "Do these permanents make the eight?"],
  restsOn: ["18.24", "18.39"],
  facts: {
    label: choice("What does the type line of its current face say?", counted.rows),
    fallen: amount("How many of the permanents show a Fallen face?"),
    contested: amount("How many show a Contested face?"),
  },
  rule(f) {
    if (f.question !== "Do these permanents make the eight?") return [counted.step(f.label)];
    const total = f.fallen + f.contested;
    return [
      metIf(
        total >= LOSING_COUNT,
        `Only Fallen and Contested faces count, which makes ${total} of the eight.`,
        "18.24",
      ),
    ];
  },
  read(reading) {
    const tallied = reading
      .find(["Fallen", "Contested"], STATED)
      .some((face) => reading.has("number", { before: face, within: 0 }));
    const eights = reading.find("number").filter(({ amount }) => amount === LOSING_COUNT);
    if (!reading.take("eight").length && !eights.length) return undefined;
    const reached = eights.find(({ clause }) => clause.role === "asked");
    if (tallied && reached && !reading.has(["count", "their", "them"])) {
      reading.use(reached, ...reading.take(["eight", "complete"]));
      reading.allow("type");
      return {
        facts: {
          question: "Do these permanents make the eight?",
          fallen: tally(reading, "Fallen"),
          contested: tally(reading, "Contested"),
        },
      };
    }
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
      "every",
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
    if (!label && !denied && reading.has("Storyline") && reading.has(["flip", "reverse"]))
      return { facts: { label: "Completed" } };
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
