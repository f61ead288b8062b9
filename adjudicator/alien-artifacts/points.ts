import { z } from "zod";
import { decided, open, type Step } from "../core/step.js";
import { ASKED, type Reading, STATED } from "../reader/reading.js";
import { defineTopic } from "../topic.js";

const RESOURCES = "Breakthrough Resources";

const facts = {
  card: z.enum(["Breakthrough card", "Resource card"]).describe("Which kind of card was drawn?"),
  breakthroughSection: z
    .boolean()
    .describe("Did you choose its Breakthrough section?")
    .meta({ label: "Breakthrough section chosen" }),
  section: z
    .enum(["the Type that the printed rulebook pictures", "another Type, or not known"])
    .describe("Which Type is the section that you chose?")
    .meta({ label: "Section's Type" }),
};

type Drawn = z.output<z.ZodObject<typeof facts>>;

function pointsFor(drawn: Drawn): Step {
  if (drawn.card === "Breakthrough card") {
    return drawn.breakthroughSection
      ? decided(0, "The Breakthrough section has no grey icon, so it earns no Victory Point.", "Produce", RESOURCES)
      : open("The rulebook does not say what a Breakthrough card's other section earns.", RESOURCES, "Produce");
  }
  return drawn.section === "the Type that the printed rulebook pictures"
    ? decided(1, "A Resource card's section of the pictured Type earns 1 Victory Point.", "Produce")
    : open(
        "One Type earns a Victory Point, but its icon is lost from the source text. Check the printed rulebook.",
        "Produce",
      );
}

function readDrawn(reading: Reading): Partial<Drawn> {
  const section = reading.flag("Breakthrough section");
  const other = reading.flag("other section");
  if (section !== undefined || other)
    return { card: "Breakthrough card", breakthroughSection: section === true && !other };
  const card = reading.oneOf(facts.card.options, ASKED) ?? reading.oneOf(facts.card.options);
  if (card === "Resource card") {
    if (reading.flag("scoring Type")) return { card, section: "the Type that the printed rulebook pictures" };
    return { card, section: reading.take("Type name").length ? "another Type, or not known" : undefined };
  }
  // Asked of Breakthrough cards in general, it is their own section that is meant.
  const general =
    card && !reading.has(["Breakthrough card", "section"], STATED) && !reading.has(["section", "Type name"]);
  return { card, breakthroughSection: general ? true : undefined };
}

export const points = defineTopic({
  id: "points",
  title: "Does a produced card earn a Victory Point?",
  restsOn: ["Produce", RESOURCES],
  facts,
  points: {
    "How many Victory Points does it earn?": {
      rule: pointsFor,
      cues: [
        { asked: ["point", "number"], counts: true },
        { asked: ["point", "how many"] },
        { asked: ["point"], claim: 1 },
      ],
    },
    "How is the end of the game scored?": {
      rule: open("Final scoring and ties are base game rules, outside this rulebook."),
    },
  },
  concerns: (reading) =>
    reading.find("point").length > 0 &&
    !reading.has(["mission", "offensive", "exactly", "extra", "pay", "settle"]) &&
    (!reading.has("sell") || reading.has(["Breakthrough card", "Breakthrough section"])),
  context: [
    "too",
    "Breakthrough card",
    "Breakthrough section",
    "Resource card",
    "Inventium planet",
    "Planet",
    "section",
    "produce",
    "mine the planets",
    "exploit",
    "draw",
    "choose",
    "score",
    "Type",
    "worth",
    "sell",
    "Technology",
  ],
  readFacts: readDrawn,
});
