import { z } from "zod";
import { blocked, met, open } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { defineTopic } from "../../topic.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { afterCost, PAYMENTS } from "./resolving.js";

const PAYING = ["spend", "afford", "cost"];
const EVERY_TO = 'Does every "to" mark a cost?';
const EFFECT = "Can the effect be resolved?";

/** "It costs 3 trade goods and I have 2". */
function canAfford(reading: Reading): boolean | undefined {
  const [price, held, another] = reading.find("number", STATED);
  if (!price || !held || another || held.unsure || held.negated) return undefined;
  const pieces = new Set(reading.find("piece", STATED).map(({ meanings }) => meanings[0]));
  const priced = reading.has("cost", { before: price, within: 1 });
  const owned =
    reading.has("me", { before: held, within: 3 }) &&
    /^(have|got|pay|afford|only)$/.test(reading.wordAt(held.start - 1));
  if (!priced || !owned || pieces.size > 1) return undefined;
  reading.use(price, held);
  return (held.amount ?? 0) >= (price.amount ?? 0);
}

function readPayment(reading: Reading): (typeof PAYMENTS)[number] | undefined {
  const said = reading.find([...PAYING, "partly"]);
  reading.use(...said);
  if (said.some(({ unsure }) => unsure)) return undefined;
  const enough = canAfford(reading);
  if (enough !== undefined) return enough ? "paid in full" : "paid only in part";
  if (reading.has("partly")) return "paid only in part";
  if (said.some(({ negated }) => negated) || reading.take("prevent", { role: "stated" }).length) return "not paid";
  return reading.has(["spend", "afford"]) ? "paid in full" : undefined;
}

export const cost = defineTopic({
  id: "cost",
  title: "What is an ability's cost, and can its effect happen without it?",
  restsOn: ["1.11"],
  facts: { payment: z.enum(PAYMENTS).describe("Is the ability's cost paid?").meta({ label: "Cost" }) },
  points: {
    "Is a cost refunded?": {
      rule: open("The rules do not say whether a cost is ever given back.", "1.11"),
      cues: [{ asked: ["refund"], also: ["piece", "number"] }],
    },
    [EVERY_TO]: {
      rule: blocked('"To" marks a cost only between a cost and its effect, and not in "return to" or "up to".', "1.11"),
      cues: [{ asked: [["every", "all"], "cost marker", "cost"], also: ["mean"] }],
    },
    'Is what stands before the "to" or semicolon the cost?': {
      rule: met('A cost comes first, parted from its effect by "to" or a semicolon.', "1.11"),
      cues: [
        { asked: ["ahead", "cost marker", "cost"], also: ["part", "whole"] },
        { asked: ["behind", "cost marker", "cost"], also: ["part"], opposite: true },
        { asked: ["cost marker", "cost", ["mean", "new", "word"]] },
      ],
    },
    "Must the cost be paid in full for the effect?": {
      rule: met("Unless its cost is paid in full, an effect cannot be resolved.", "1.11"),
      cues: [
        {
          asked: ["must", "spend", "cost"],
          with: ["ability"],
          also: ["whole", "ahead", "first", "all"],
          unless: ["behind", "not spend"],
        },
      ],
    },
    [EFFECT]: {
      rule: ({ payment }) => afterCost(payment),
      cues: [
        {
          asked: [["resolve", "verb"], "ability"],
          also: ["partly", "only", "part"],
          conditions: PAYING,
          permits: true,
        },
        { asked: ["resolve"], also: ["partly", "only", "part"], conditions: PAYING, permits: true },
      ],
    },
  },
  concerns: (reading) =>
    reading.has("refund") ||
    (!reading.has("ability text") &&
      reading.find("cost").length + reading.find("partly").length > 0 &&
      reading.find(["ability", "cost marker"]).length > 0),
  context: [...ABILITY_CONTEXT, ...PAYING, "cost marker", "ability text"],
  readFacts(reading, asked) {
    if (asked === EVERY_TO && reading.find("cost marker", ASKED).some(({ text }) => !/to/i.test(text)))
      reading.doubt("The rules speak only of semicolons that follow a cost.");
    return asked === EFFECT ? { payment: readPayment(reading) } : {};
  },
});
