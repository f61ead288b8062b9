import { z } from "zod";
import { blocked, decided, met, metIf, open } from "../../core/step.js";
import { type Reading, STATED } from "../../reader/reading.js";
import { means } from "../../reader/tagging.js";
import { hasWords } from "../../reader/word-order.js";
import { defineTopic } from "../../topic.js";

import { TIMING_WORDS } from "./timing.js";

const ACTION_CARD = "Does an action card's first paragraph give its timing?";
const AGENDA = "Does an agenda's ability resolve after the vote?";
const PARAGRAPHS = "Is each paragraph a separate ability?";
const FLAGSHIP = "Does every flagship have a unique ability?";
const TIMING = ["timing", "printed", "matter", "mean"];
const ALL = ["all", "every"];

/** Whether two outcomes are quoted, and the one asked about is not the one that won. */
function namesLosingOutcome(reading: Reading): boolean {
  const outcomes = reading.find("outcome").filter((outcome) => means(outcome, "quote"));
  const winner = outcomes.find((outcome) => reading.has("won vote", { after: outcome, within: 0 }));
  const asked = outcomes.find((outcome) => outcome !== winner && outcome.clause.role === "asked");
  return Boolean(winner && asked && winner.text.toLowerCase() !== asked.text.toLowerCase());
}

export const component = defineTopic({
  id: "component",
  title: "Where does a component say when its abilities resolve?",
  restsOn: ["1.22", "1.23", "1.24", "1.4", "1.25", "1.3"],
  facts: {
    onReceipt: z
      .boolean()
      .describe("Does the note say that it triggers when it is received?")
      .meta({ label: "Says it triggers on receipt" }),
  },
  points: {
    [ACTION_CARD]: {
      rule: met("On an action card, each ability's first paragraph says when it can be resolved.", "1.22"),
      cues: [
        { asked: ["opening"], given: ["action card"], also: [...TIMING, ...ALL] },
        { asked: ["closing", "timing"], given: ["action card"], also: TIMING, opposite: true },
      ],
    },
    "Does every promissory note's first paragraph give its timing?": {
      rule: blocked(
        "Most promissory notes give their timing in the first paragraph, but not all: some trigger on receipt.",
        "1.23",
        "1.23a",
      ),
      cues: [{ asked: ["opening", ALL], given: ["promissory note"], also: TIMING }],
    },
    "Do most promissory notes give their timing in the first paragraph?": {
      rule: met("Most abilities on promissory notes give their timing in the first paragraph.", "1.23"),
      cues: [{ asked: ["opening", "most"], given: ["promissory note"], also: TIMING }],
    },
    "Does every promissory note trigger on receipt?": {
      rule: blocked(
        "Only some promissory notes trigger on receipt. Most give their timing in the first paragraph.",
        "1.23a",
        "1.23",
      ),
      cues: [{ asked: [ALL, "promissory note", ["receive", "immediately"]], also: ["gain"] }],
    },
    "Can a promissory note trigger on receipt?": {
      rule: met("Some promissory notes trigger as soon as they are received.", "1.23a"),
      cues: [
        { asked: [["some", "can"], "promissory note", ["receive", "immediately"]], also: ["gain"], permits: true },
      ],
    },
    "Does this promissory note trigger on receipt?": {
      rule: ({ onReceipt }) =>
        metIf(
          onReceipt,
          "Only some promissory notes trigger on receipt. The note's own text says whether it does.",
          "1.23a",
          "1.23",
        ),
      cues: [{ asked: ["resolve", ["receive", "immediately"]], given: ["promissory note"], also: ["gain"] }],
    },
    [AGENDA]: {
      rule: met(
        "An agenda's abilities belong to its outcomes, and resolve in the agenda phase after the vote for that outcome.",
        "1.24",
      ),
      cues: [
        { asked: ["ahead", "vote"], given: [["agenda", "agenda phase"]], opposite: true },
        { asked: ["behind", "vote"], given: [["agenda", "agenda phase"]], also: ["only"] },
        { asked: ["revealed", "immediately"], given: ["agenda"], opposite: true, also: ["reveal"] },
        { asked: ["agenda phase", "agenda", "resolve"] },
        { asked: ["belong to", "outcome"], given: ["agenda"], also: ["vote", "every"] },
        { asked: ["resolve", "outcome"], given: ["won vote"], opposite: true, also: ["vote", "won vote"] },
        { asked: ["lost vote"], given: [["agenda", "agenda phase"]], opposite: true },
      ],
    },
    [PARAGRAPHS]: {
      rule: met("On a card with several abilities, each is a paragraph of its own.", "1.4"),
      cues: [
        { asked: ["own paragraph"], given: [["paragraph", "own paragraph"]], also: ["every", "paragraph"] },
        {
          asked: [
            ["ability", "paragraph"],
            ["every", "new"],
          ],
          given: ["paragraph", "ability"],
          also: ["paragraph", "matter", "printed", "located"],
        },
        {
          asked: [
            ["ability", "paragraph"],
            ["same", "all"],
          ],
          given: ["paragraph", "ability"],
          also: ["paragraph", "matter", "part", "printed"],
          opposite: true,
        },
      ],
    },
    "Are faction abilities on the faction sheet?": {
      rule: met("A faction's abilities are on its faction sheet.", "1.25"),
      cues: [{ asked: ["faction ability", "faction sheet"], also: ["printed", "every", "located"] }],
    },
    "Where are a faction's abilities?": {
      rule: decided("the faction sheet", "A faction's abilities are on its faction sheet.", "1.25"),
      cues: [{ asked: ["where", "faction ability"], also: ["printed"] }],
    },
    "Where does an action card give its timing?": {
      rule: decided(
        "the first paragraph",
        "On an action card, each ability's first paragraph says when it can be resolved.",
        "1.22",
      ),
      cues: [{ asked: ["where", "timing"], given: ["action card"], also: ["printed"] }],
    },
    [FLAGSHIP]: {
      rule: met("Each faction's flagship has one or more unique abilities.", "1.25"),
      cues: [{ asked: ["flagship", ["ability", "own paragraph"], ["unique", ...ALL]], also: ["located"] }],
    },
    "Can an ability's effect be perpetual?": {
      rule: met("Some abilities give perpetual effects.", "1.25"),
      cues: [{ asked: ["perpetual", ["some", "can"]], also: ["persistent"], permits: true }],
    },
    "Does an ability itself say when it resolves?": {
      rule: met("Each ability says when and how it can be resolved.", "1.3"),
      cues: [
        { asked: [ALL, "ability", "timing"] },
        { asked: ["ability", "timing"], unless: ["holder", "can", "them"] },
      ],
    },
    "Can notes be traded, or when does one particular card resolve?": {
      rule: open(
        "These rules cover neither trading notes nor any particular card. Read the card itself.",
        "1.3",
        "1.23",
      ),
    },
  },
  concerns: (reading) =>
    reading.has(["paragraph", "closing", "own paragraph", "opening", "perpetual"]) ||
    (reading.has("promissory note") && reading.has(["receive", "immediately"])) ||
    (reading.has("ability") && reading.has(["vote", "outcome", "agenda", "flagship", "faction sheet", "timing"])) ||
    (reading.has("faction ability") && reading.has(["faction sheet", "where"])) ||
    (reading.has("action card") && reading.has("where") && reading.has("timing")) ||
    (reading.has("agenda") && reading.has(["outcome", "vote"]) && reading.has("resolve")),
  context: ["ability", "resolve", "word", "holder", "outcome", "agenda phase", "mean"],
  readFacts(reading, asked) {
    if (asked === ACTION_CARD && reading.has("promissory note")) reading.doubt("Ask about one kind of card at a time.");
    if (asked === ACTION_CARD && !reading.has("timing") && !reading.tagged.tokens.some(({ word }) => word === "when"))
      reading.doubt("The rule says only that the first paragraph gives the timing.");
    const won = asked === AGENDA && reading.has("won vote");
    if (won && !namesLosingOutcome(reading)) reading.doubt("It is not clear which outcome was voted for.");
    if (
      asked === AGENDA &&
      !won &&
      (reading.has(["action card", "promissory note", ...TIMING_WORDS]) ||
        reading.has("ahead", STATED) ||
        reading.find("quote").length > 1)
    )
      reading.doubt("That card gives its own timing.");
    if (
      asked === PARAGRAPHS &&
      hasWords(reading.tagged, /paragraph.* (have|has|hold|contain)s? (multiple|several|more than|[2-9])/, "asked")
    ) {
      reading.doubt("Ask whether each paragraph is one ability.");
    }
    if (asked === PARAGRAPHS || (asked === FLAGSHIP && reading.find("number").every(({ amount }) => amount === 1)))
      reading.allow("number");
    return {};
  },
});
