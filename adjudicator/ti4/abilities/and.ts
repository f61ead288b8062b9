import { z } from "zod";
import { blocked, met, metIf, open } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { hasWords } from "../../reader/word-order.js";
import { defineTopic } from "../../topic.js";
import { takeApart } from "./ability-text.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { saysBothArePossible } from "./read-states.js";

const ORDER = "In which order do the effects resolve?";
const REST = "Do the possible effects still resolve?";
const MUST = 'Must I resolve an effect joined by "and"?';

/** Whether the question quotes a text that is nothing but effects joined by "and". */
function quotesPlainAnd(reading: Reading): boolean {
  const parts = reading.find("ability text").flatMap(({ text }) => takeApart(text).parts);
  return (
    parts.length > 1 &&
    parts.every((part) => part.joinedByAnd && !part.isCost && !part.costs.length && !part.may && !part.unclear)
  );
}

export const and = defineTopic({
  id: "and",
  title: 'What happens to effects joined by "and"?',
  restsOn: ["1.9", "1.7"],
  facts: {
    possible: z
      .boolean()
      .default(true)
      .describe("Is the effect that you ask about possible?")
      .meta({ label: "That effect is possible" }),
  },
  points: {
    [ORDER]: {
      rule: open('The rules give no order for effects joined by "and".', "1.9"),
      cues: [
        {
          asked: [["order", "what order", "ahead", "first"]],
          also: ["first", "second", "part", "deed", "piece", "unit", "choose", "number", "matter"],
        },
      ],
    },
    "Does one impossible effect undo the whole ability?": {
      rule: blocked('Effects joined by "and" resolve as far as they can. Only the impossible ones lapse.', "1.9"),
      cues: [
        { asked: [["fizzle", "ends"], "whole"] },
        { asked: ["fizzle", "ability"] },
        { asked: ["needs all", ["every", "all", "both"]], also: ["part", "every", "all"] },
        {
          asked: [
            ["lose", "prevent"],
            ["whole", "the rest"],
          ],
        },
        {
          asked: [
            ["cancel", "fizzle", "prevent"],
            ["the other", "the rest"],
          ],
          also: ["part"],
        },
      ],
    },
    [REST]: {
      rule: met('Every effect joined by "and" that is possible resolves, even where another is not.', "1.9"),
      cues: [
        { asked: [["the rest", "the other", "possible part"]], also: ["part", "only", "number"] },
        { asked: ["must", "number"], given: ["only"] },
      ],
    },
    [MUST]: {
      rule: ({ possible }) =>
        metIf(possible, 'Of effects joined by "and", every possible one must be resolved, and no other.', "1.9", "1.7"),
      cues: [
        { asked: ["must", "both"], also: ["part"] },
        {
          asked: [
            ["skip", "choose", "only"],
            ["number", "part"],
          ],
          opposite: true,
          also: ["part", "number", "only"],
        },
      ],
    },
  },
  concerns: (reading) =>
    reading.has("ability text") ? quotesPlainAnd(reading) : reading.has("and") && !reading.has(["then", "may", "cost"]),
  context: [...ABILITY_CONTEXT, "and", "ability text"],
  readFacts(reading, asked) {
    const stuck =
      reading.tagged.mentions.some(({ negated, clause }) => negated && clause.role === "stated") ||
      reading.has(["only", "prevent", "empty", "negation"], STATED);
    if (asked === MUST && stuck) reading.doubt("It is not clear which effect is possible.");
    const aboutLapse = asked !== undefined && asked !== MUST && asked !== ORDER;
    const nothingLapses =
      !stuck && !reading.has(["can", "needs all"], ASKED) && !hasWords(reading.tagged, /\bas (many|much) as\b/);
    const lapseMayBeChosen = reading.has(["decide not", "skip", "unsure"], STATED);
    if (aboutLapse && (nothingLapses || lapseMayBeChosen)) reading.doubt("It is not clear which effect is possible.");
    if (asked === REST && reading.has("ability text") && !reading.has(["part", "possible part"]))
      reading.doubt("It is not clear which effect is meant.");
    reading.disregard(["number", "talk", "deed", "piece", "unit", "verb", "prevent", "negation"], STATED);
    return asked === MUST && saysBothArePossible(reading) ? { possible: true } : {};
  },
});
