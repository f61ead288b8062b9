import { z } from "zod";
import { blocked, decided, met, open, type Step } from "../core/step.js";
import { type Reading, STATED } from "../reader/reading.js";
import { defineTopic } from "../topic.js";
import {
  DRAW_CONTEXT,
  drawnKind,
  eitherSection,
  readDrawnKind,
  readShips,
  readTwoMatches,
  scoring,
} from "./type-match.js";

const FLEET = "Join the Fleet";

const facts = {
  ships: z
    .enum(["one", "none", "several"])
    .default("one")
    .describe("How many of your Inventium ships have joined the fleet?")
    .meta({ label: "Inventium ships in the fleet" }),
  extraMatches: z
    .boolean()
    .describe("Does either section of the extra card show the Technology's Type?")
    .meta({ label: "Extra card matches" }),
  firstMatches: z
    .boolean()
    .describe("Does either section of the first card show the Technology's Type?")
    .meta({ label: "First card matches" }),
  card: drawnKind,
};

type Sale = z.output<z.ZodObject<typeof facts>>;

function extraCards({ ships }: Sale): Step {
  if (ships === "none")
    return decided(0, "Only an Inventium ship that has joined the fleet gives an extra card.", FLEET);
  return ships === "one"
    ? decided(1, "An Inventium ship in the fleet lets you draw 1 extra card on a sale.", FLEET)
    : open(
        "The rulebook never says whether several ships stack: it speaks of one extra card, yet hints at more.",
        FLEET,
        "Go on a Mission",
      );
}

function scores(sale: Sale): Step {
  return scoring((sale.ships !== "none" && sale.extraMatches) || sale.firstMatches, () => sale.card, FLEET);
}

function readShipsInFleet(reading: Reading): Sale["ships"] | undefined {
  const count = readShips(reading);
  const denied = reading.find(["Inventium ship", "fleet", "logistic"]).filter(({ negated }) => negated);
  reading.use(...denied);
  const onlyOrdinary = reading.has("ordinary ship") && !reading.has(["Inventium ship", "Inventium"]);
  if (denied.length || count === 0 || onlyOrdinary || reading.take("Under Construction").length) return "none";
  if (reading.take("several").length || (count ?? 1) > 1) return "several";
  const operational = reading
    .find("operational")
    .some((side) => !reading.has("Technology", { after: side, within: 1 }));
  return operational && !reading.has(["fleet", "logistic"]) ? "none" : count ? "one" : undefined;
}

export const sale = defineTopic({
  id: "sale",
  title: "What does an Inventium ship add when I sell a Technology?",
  restsOn: [FLEET, "Breakthrough Resources"],
  facts,
  points: {
    "Can it score twice?": {
      rule: blocked("The Technology scores only once, even when both cards match.", FLEET),
      cues: [
        { asked: [["again", "twice"]], also: ["both", "point", "number", "first"] },
        { asked: ["once"], opposite: true, also: ["both", "only", "number", "first"] },
      ],
    },
    "Does the Technology score?": {
      rule: scores,
      cues: [{ asked: ["score"], also: ["miss", "first", "only"] }],
    },
    "Must both sections match?": eitherSection(FLEET),
    "Must I draw the extra card?": {
      rule: blocked("The extra card is optional.", FLEET),
      cues: [{ asked: ["must", ["extra", "draw"]] }, { asked: ["skip", ["extra", "draw"]], opposite: true }],
    },
    "How many extra cards may I draw?": {
      rule: extraCards,
      cues: [
        { asked: ["how many", "extra"] },
        { asked: ["extra", "each"], claim: 2 },
        { asked: ["extra", "number"], counts: true, also: ["only"], permits: true },
        { asked: ["extra", ["draw", "verb"]], claim: 1, permits: true },
      ],
    },
    "How many cards may I draw in all?": {
      rule(sale) {
        const extra = extraCards(sale);
        const cards = Number(extra.value) + 1;
        return extra.outcome === "decided" ? decided(cards, `${extra.text} That makes ${cards} in all.`, FLEET) : extra;
      },
      cues: [
        {
          asked: [["number", "how many"], "draw"],
          counts: true,
          also: ["total", "only"],
          unless: ["extra", "more"],
          permits: true,
        },
      ],
    },
    "Does joining the fleet give the permanent bonus?": {
      rule: met("An Inventium ship that joins the fleet gives its permanent bonus.", FLEET),
      cues: [{ asked: ["bonus"], given: ["fleet"], also: ["too"] }],
    },
    "What is the score worth?": {
      rule: open("What a Technology scores is a base game rule, outside this rulebook.", FLEET),
    },
  },
  concerns: (reading) => reading.has(["sell", "fleet"]) && !reading.has(["mission", "offensive"]),
  context: [...DRAW_CONTEXT, "sell", "fleet", "logistic", "extra"],
  readFacts(reading, asked) {
    if (reading.has("hand", STATED) || (reading.has("name", STATED) && reading.has("me")))
      reading.doubt("It is not clear that the ship is in your fleet.");
    if (reading.has("pay") && !reading.has("sell")) reading.doubt("The extra card comes only with a sale.");
    const [firstMatches, extraMatches] = readTwoMatches(reading);
    if (asked === "Can it score twice?" && (firstMatches === false || extraMatches === false))
      reading.doubt("Ask whether the Technology scores.");
    if (reading.has(["Inventium planet", "Planet"]) && !reading.has(["Inventium ship", "Ship"]))
      reading.doubt("The extra card comes from a ship, not a planet.");
    return { ships: readShipsInFleet(reading), card: readDrawnKind(reading), firstMatches, extraMatches };
  },
});
