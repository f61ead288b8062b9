import { z } from "zod";
import { blocked, decided, open } from "../core/step.js";
import { ASKED } from "../reader/reading.js";
import { defineTopic } from "../topic.js";
import {
  CHOSEN_FIRST,
  chosenFirst,
  DRAW_CONTEXT,
  drawMentions,
  drawnKind,
  eitherSection,
  readChoosingOrder,
  readDrawnKind,
  readMatch,
  readShips,
  scoring,
} from "./type-match.js";

const MISSION = "Go on a Mission";
const CARDS = "How many cards are drawn?";
const SCORES = "Does the Technology score?";
const ONLY_OPERATIONAL = blocked(
  "The Technology chosen must be an operational one in your Empire.",
  MISSION,
  "New Ships",
);

export const mission = defineTopic({
  id: "mission",
  title: "What does an Inventium ship do on a mission?",
  restsOn: [MISSION, "New Ships"],
  facts: {
    technology: z
      .enum(["operational", "logistic", "there is no operational one"])
      .default("operational")
      .describe("Which kind of Technology did you choose?"),
    matches: z
      .boolean()
      .describe("Does either section of the card show the chosen Technology's Type?")
      .meta({ label: "Card matches" }),
    card: drawnKind,
  },
  points: {
    "Does the ship attack too?": {
      rule: blocked("An Inventium ship draws for a Technology instead of attacking.", MISSION, "New Ships"),
      cues: [
        { asked: ["attack"], also: ["same", "too", "both", "after", "first", "before"] },
        { asked: ["attack", "replace"], opposite: true },
        { asked: [["draw", "score"]], given: ["instead", "attack"], opposite: true },
      ],
    },
    "Can I choose a logistic Technology?": {
      rule: ONLY_OPERATIONAL,
      cues: [
        { asked: ["choose", "logistic", "Technology"] },
        { asked: ["must", "operational", "Technology"], opposite: true },
      ],
    },
    "Must both sections match?": eitherSection(MISSION),
    [CHOSEN_FIRST]: chosenFirst(MISSION),
    "Can I choose several Technologies?": {
      rule: blocked("A mission is for one operational Technology.", MISSION, "New Ships"),
      cues: [{ asked: ["several Technologies"], also: ["number"], permits: true }],
    },
    [CARDS]: {
      rule: decided(1, "A mission draws exactly 1 card. Logistic Inventium ships add none.", MISSION),
      cues: [
        {
          asked: [
            ["extra", "more", "several"],
            ["draw", "verb"],
          ],
          claim: 1,
          opposite: true,
          also: ["number", "too", "each"],
        },
        { asked: ["extra", ["apply", "logistic", "fleet"]], claim: 1, opposite: true, also: ["too", "bonus"] },
        { asked: [["number", "how many"]], counts: true, also: ["only", "exactly", "total"] },
      ],
    },
    [SCORES]: {
      rule(facts) {
        if (facts.technology === "logistic") return ONLY_OPERATIONAL;
        if (facts.technology === "operational") return scoring(facts.matches, () => facts.card, MISSION);
        return open("The rulebook does not say what a mission does without an operational Technology.", MISSION);
      },
      cues: [{ asked: ["score"], also: ["miss", "only"] }],
    },
  },
  concerns: (reading) => reading.find("mission").length > 0 && !reading.has("offensive"),
  context: [...DRAW_CONTEXT, "mission", "logistic", "fleet"],
  readFacts(reading, asked) {
    if (asked === CHOSEN_FIRST) readChoosingOrder(reading);
    if (reading.has("ordinary ship")) reading.doubt("Other ships' missions are base game rules.");
    if (asked === CARDS) {
      if (!reading.has(["draw", "Resource card"], ASKED) && !reading.tagged.tokens.some(({ stem }) => stem === "card"))
        reading.doubt("It is not clear what is counted.");
      readShips(reading);
      reading.allow("several");
    }
    const denied = reading.find(["operational", "Technology"]).filter(({ negated }) => negated);
    const logistic = reading
      .find("logistic")
      .some(
        (side) =>
          reading.has("Technology", { after: side, within: 1 }) ||
          reading.has("Technology", { before: side, within: 4 }),
      );
    if (asked === SCORES) reading.use(...denied);
    const technology = denied.length ? "there is no operational one" : logistic ? "logistic" : undefined;
    return { technology, matches: readMatch(reading, drawMentions(reading)), card: readDrawnKind(reading) } as const;
  },
});
