import { blocked, met, open } from "../core/step.js";
import { ASKED, STATED } from "../reader/reading.js";
import { defineTopic } from "../topic.js";

const CORE = "Breeding Core Prototype";
const XENO = "Goeppert-Mayer's Xeno AI Reconstruction";
const FRACTAL = "Fractal Auto Rebuilder";
const TWO_TYPES = "Can Breeding Core Prototype count as two Types?";

export const cards = defineTopic({
  id: "cards",
  title: "How do the three clarified cards work?",
  restsOn: [CORE, XENO, FRACTAL],
  facts: {},
  points: {
    "Which two Types does Breeding Core Prototype count as?": {
      rule: open("The icons for its two Types are lost from the source text. Check the printed rulebook.", CORE),
      cues: [{ asked: ["Type name"], given: [CORE], also: ["count", "both", "Type", "number", "too"] }],
    },
    [TWO_TYPES]: {
      rule: met(
        "Breeding Core Prototype can count as two Types at once, to score a Technology that needs different Types.",
        CORE,
      ),
      cues: [
        {
          asked: [
            ["count", "verb"],
            ["number", "both", "several", "again", "twice"],
            ["Type", "other Type", "Technology", "again"],
          ],
          given: [CORE],
          also: ["Type", "other Type", "too", "different", "score", "condition", "meet", "must"],
          permits: true,
        },
      ],
    },
    "Is Xeno AI Reconstruction's second card free?": {
      rule: blocked("The second card is bought with credits.", XENO),
      cues: [
        { asked: ["free", "extra"], given: [XENO], also: ["pay", "too"] },
        { asked: [["pay", "credit"], "extra"], given: [XENO], opposite: true, also: ["too"] },
        { asked: ["free", "both"], given: [XENO] },
      ],
    },
    "Do I pay the Action's cost with Fractal Auto Rebuilder?": {
      rule: met('"For free" still leaves the cost of the Action, and that is all that you pay.', FRACTAL),
      cues: [
        { asked: ["action", "pay"], given: [FRACTAL], also: ["only", "free", "too"] },
        { asked: ["free"], given: [FRACTAL], opposite: true, also: ["action"] },
        { asked: ["pay", "anything"], given: [FRACTAL], also: ["free"] },
        { asked: ["waive", "action"], given: [FRACTAL], opposite: true, also: ["pay", "too"] },
        { asked: ["negation", "pay"], given: [FRACTAL], opposite: true, also: ["free"] },
      ],
    },
    "Do I pay the moved card's own cost with Fractal Auto Rebuilder?": {
      rule: blocked(
        "Only the Action's cost is spent to move the card from Under Construction to your Empire.",
        FRACTAL,
      ),
      cues: [
        {
          asked: [["card's cost", "besides"]],
          given: [FRACTAL],
          also: ["pay", "action", "too", "exceed", "Resource card"],
        },
      ],
    },
    "What else do these cards say or cost?": {
      rule: open("The rulebook does not give the cards' own text or prices.", CORE, XENO, FRACTAL),
    },
  },
  concerns: (reading) => reading.has("clarified card"),
  context: ["clarified card", "Technology", "Empire", "Under Construction", "move", "choose"],
  readFacts(reading, asked) {
    if (asked !== TWO_TYPES) return {};
    const amounts = reading.take("number", ASKED).map(({ amount }) => amount);
    const two = amounts.includes(2) || reading.has(["both", "several", "again", "twice"]);
    if (!two || amounts.includes(3)) reading.doubt("The rulebook speaks only of counting it as two Types.");
    reading.allow(["number", "Type name"], STATED);
    return {};
  },
});
