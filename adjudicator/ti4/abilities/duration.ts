import { z } from "zod";
import { met, open } from "../../core/step.js";
import { ASKED, STATED } from "../../reader/reading.js";
import { hasWords } from "../../reader/word-order.js";
import { defineTopic } from "../../topic.js";
import { ABILITY_CONTEXT } from "./lexicon.js";

const REMOVAL = ["gone", "destroy", "discard", "purge", "remove", "return"];

export const duration = defineTopic({
  id: "duration",
  title: "Does an effect last once its source is gone?",
  restsOn: ["1.3a"],
  facts: {
    statesDuration: z
      .boolean()
      .describe('Does the ability state a duration, such as "until the end of this round"?')
      .meta({ label: "States a duration" }),
    resolved: z
      .boolean()
      .default(true)
      .describe("Was it resolved before its source was removed?")
      .meta({ label: "Already resolved" }),
  },
  points: {
    "Does the effect go on without its source?": {
      rule(effect) {
        if (!effect.statesDuration) return open("The rule covers only effects with a stated duration.", "1.3a");
        return effect.resolved
          ? met("A resolved effect lasts for its stated duration, even if its source is removed.", "1.3a")
          : open("The rule covers only an ability that was resolved before its source was removed.", "1.3a");
      },
      cues: [
        { asked: ["goes on"], also: ["ends", "whole", "the rest"] },
        { asked: [["ends", "prevent", "lose", "cancel"]], opposite: true, also: ["immediately"] },
        { asked: [["resolve", "verb"]], also: ["whole", "the rest"] },
        { asked: ["ability", "gone"], opposite: true },
      ],
    },
  },
  concerns: (reading) =>
    reading.has([...REMOVAL, "source"]) &&
    (reading.find("stated duration").length > 0 || (reading.has("ability") && reading.has(["goes on", "ends"], ASKED))),
  context: [
    ...ABILITY_CONTEXT,
    ...REMOVAL,
    "stated duration",
    "source",
    "unit",
    "combat",
    "round",
    "turn",
    "behind",
    "already",
    "roll",
  ],
  readFacts(reading) {
    const ranOut = hasWords(
      reading.tagged,
      /\b(last|previous) (round|turn|combat)\b|\b(is|was) over\b|\bended\b/,
      "stated",
    );
    const twoDurations =
      hasWords(reading.tagged, /\b(of the|whole|all) round\b/, "asked") &&
      reading.find("quote").some(({ text }) => /\b(turn|combat)\b/i.test(text));
    if (
      ranOut ||
      hasWords(reading.tagged, /\b(after|past|beyond) (the|this|that) (turn|round|combat)\b/, "asked") ||
      twoDurations ||
      reading.has(["next", "new", "later"])
    )
      reading.doubt("It is not clear whether the duration is over.");
    if (hasWords(reading.tagged, /\bcancel/, "stated"))
      reading.doubt("It is not clear whether the ability was resolved.");
    const denied = reading.find(["stated duration", "word", "verb"], STATED).filter(({ negated }) => negated);
    const unresolved = reading
      .find("resolve", STATED)
      .filter((word) => word.negated || reading.has("ahead", { before: word, within: 3 }));
    reading.use(...denied, ...unresolved);
    reading.allow("number");
    const stated = reading.find("stated duration").some(({ unsure }) => !unsure);
    return {
      statesDuration: denied.length ? false : stated || undefined,
      resolved: unresolved.length ? false : undefined,
    };
  },
});
