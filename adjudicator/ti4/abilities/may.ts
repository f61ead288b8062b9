import { z } from "zod";
import { blocked, met, open } from "../../core/step.js";
import type { Reading } from "../../reader/reading.js";
import { defineTopic } from "../../topic.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { compulsion, staysInPlayFact } from "./resolving.js";

const THIS_PART = "Must I resolve this part of it?";
const PART = ["part", "whole", "the rest", "partly"];

export function readStaysInPlay(reading: Reading): boolean | undefined {
  const stated = reading.flag("in play");
  if (stated !== undefined) return stated;
  return reading.has(["technology", "law", "faction ability", "faction sheet", "flagship", "mech"]) ? true : undefined;
}

/** A "not" lands on the first term after it, so "does not use the word may" negates "use". */
function readMay(reading: Reading): boolean | undefined {
  const [word, another] = reading.find("may");
  reading.use(word);
  if (!word) return undefined;
  const denials = reading
    .find(["word", "resolve", "verb", "ability"], { before: word, within: 4 })
    .filter(({ negated }) => negated);
  reading.use(...denials);
  return word.unsure || another ? undefined : !word.negated && !denials.length;
}

export const may = defineTopic({
  id: "may",
  title: "Is an ability, or a part of one, optional or mandatory?",
  restsOn: ["1.8", "1.7"],
  facts: {
    saysMay: z
      .boolean()
      .describe('Does "may" stand before what you would leave out?')
      .meta({ label: '"May" stands before it' }),
    staysInPlay: staysInPlayFact,
  },
  points: {
    "What if a mandatory ability was forgotten?": {
      rule: open("The rules do not say what to do about a mandatory ability that was forgotten.", "1.8"),
      cues: [{ asked: [], given: ["forgot"], also: ["forgot", "later"] }],
    },
    "Must an ability be resolved in full?": {
      rule: met('An ability is resolved in full. Only a part that follows "may" can be left out.', "1.7"),
      cues: [{ asked: ["must", "whole"], unless: ["may", "not may", "unsure"] }],
    },
    [THIS_PART]: {
      rule: ({ saysMay }) =>
        saysMay
          ? blocked('A part that follows "may" is optional.', "1.7")
          : met('An ability is resolved in full. A "may" frees only the part after it.', "1.7"),
      cues: [
        { asked: ["must", PART], also: ["behind"] },
        { asked: ["skip", PART], opposite: true, also: ["behind"] },
        { asked: [["only", "choose", "want"], "part"], opposite: true },
        { asked: ["can", "resolve", ["part", "partly"]], opposite: true, also: ["only"] },
      ],
    },
    "Must I resolve the ability?": {
      rule: (known) =>
        known.saysMay
          ? blocked('An ability that says "may" is optional.', "1.8", "1.7")
          : compulsion(known.staysInPlay),
      cues: [{ asked: ["must"] }, { asked: [["skip", "decide not"]], opposite: true }],
    },
  },
  concerns: (reading) =>
    !reading.has(["ability text", "and", "then", "cost"]) &&
    (reading.find("may").length > 0 ||
      (reading.has(["in play", "ability", "whole"]) && reading.find(["must", "skip", "decide not"]).length > 0)),
  context: [...ABILITY_CONTEXT, "may", "in play"],
  readFacts(reading, asked) {
    const said = readMay(reading);
    const saysMay = reading.take("except").length && said ? false : said;
    if (asked === THIS_PART && saysMay && reading.has(["whole", "the rest", "ahead", "first"]))
      reading.doubt('Quote the ability, to show where its "may" stands.');
    // Not having the card's wording to hand is why the fact is unknown.
    if (saysMay === undefined) reading.disregard(["ability", "verb", "word"], { role: "stated" });
    if (reading.find("number").every(({ amount }) => amount === 1)) reading.allow("number");
    return { saysMay, staysInPlay: readStaysInPlay(reading) };
  },
});
