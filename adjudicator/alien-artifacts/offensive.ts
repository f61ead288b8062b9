import { z } from "zod";
import { counted } from "../../base/phrasing.js";
import { blocked, decided, met, open } from "../core/step.js";
import { ASKED, type Reading, STATED } from "../reader/reading.js";
import { means } from "../reader/tagging.js";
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
  readTwoMatches,
  scoring,
} from "./type-match.js";

const OFFENSIVE = "Start an Offensive";
const ORDER = "Do the other ships attack first?";
const REPEATS = "Can it score more than once?";
const ONE_EACH = "Does each Inventium ship draw one card?";
const TECHNOLOGIES = "Can each ship have a different Technology?";
const LOGISTIC = "Do logistic Inventium ships add cards?";
const SEQUENCE = ["first", "before", "after"];
const NOT_DRAWN = ["Inventium ship", "ordinary ship", "Ship", "Technology"];
const few = z.int().min(0).max(10);

/** Turns the question round if it puts the Inventium ships' draws ahead. */
function readOrder(reading: Reading): void {
  const [word] = reading.find(SEQUENCE, ASKED);
  const [subject] = reading.find(["ordinary ship", "Inventium ship", "Inventium", "draw", "score", "attack"], ASKED);
  if (!word || !subject || subject.start > word.start) {
    reading.doubt("It is not clear which is meant to go first.");
    return;
  }
  if (
    !means(subject, "ordinary ship") &&
    reading.has("attack", { after: subject, before: word }) &&
    !means(subject, "attack")
  ) {
    reading.doubt("Inventium ships draw instead of attacking.");
  }
  const ordinary =
    means(subject, "ordinary ship") ||
    (means(subject, "attack") && !reading.has("Inventium ship", { before: word, after: subject }));
  if (ordinary === means(word, "after")) reading.turnRound();
}

/** "2 of them match", "both cards match", "none match". */
function readMatching(reading: Reading, ships: number | undefined): number | undefined {
  if (reading.has("first", STATED) && reading.has("extra", STATED) && ships === 2) {
    const pair = readTwoMatches(reading);
    return pair.includes(undefined) ? undefined : pair.filter(Boolean).length;
  }
  const matches = readMatch(reading, drawMentions(reading));
  const [said] = reading.find("match");
  const number =
    said &&
    reading
      .find("number", { before: said, within: 4 })
      .findLast((count) => !reading.has(["Inventium ship", "operational"], { after: count, within: 0 }));
  if (number && !said.negated) {
    // In "2 of the 3 cards match" it is the 2.
    const [share] = reading
      .find("number", { before: number, within: 2 })
      .filter(({ end }) => reading.wordAt(end) === "of");
    reading.use(number, share);
    return (share ?? number).amount;
  }
  if (matches === undefined) return undefined;
  if (said && reading.has(["both", "each"], { clause: said.clause })) return matches ? (ships ?? 2) : 0;
  return (ships ?? 1) === 1 ? Number(matches) : matches ? undefined : 0;
}

export const offensive = defineTopic({
  id: "offensive",
  title: "What do Inventium ships do in an offensive?",
  restsOn: [OFFENSIVE, "New Ships"],
  facts: {
    ships: few
      .describe("How many operational Inventium ships do you have?")
      .meta({ label: "Operational Inventium ships" }),
    matching: few
      .describe("How many of the cards drawn show the chosen Technology's Type?")
      .meta({ label: "Cards that match" }),
    card: drawnKind,
  },
  points: {
    "Do I keep the card drawn?": {
      rule: blocked("Each card drawn is discarded afterwards.", OFFENSIVE),
      cues: [
        { asked: [["keep", "hand"]], also: ["after"], notOf: NOT_DRAWN },
        { asked: [["discard", "discard pile"]], opposite: true, also: ["after"], notOf: NOT_DRAWN },
      ],
    },
    [ORDER]: {
      rule: met("Every non-Inventium ship attacks first. The Inventium ships draw afterwards.", OFFENSIVE),
      cues: [{ asked: [SEQUENCE], given: [["ordinary ship", "attack"]], also: ["ordinary ship", "attack"] }],
    },
    [TECHNOLOGIES]: {
      rule: blocked("One operational Technology is chosen, for all the Inventium ships.", OFFENSIVE),
      cues: [
        { asked: [["different", "several Technologies"]], also: ["each", "number", "extra", "after", "first"] },
        { asked: [["separate", "extra", "new"], "choose", "Technology"], also: ["each", "after", "first"] },
        { asked: ["choose", "one Technology"], opposite: true, unless: ["each"] },
        { asked: ["choose", "first", "extra"], also: ["number", "different"] },
        { asked: ["same", "Technology", "must"], opposite: true, also: ["each", "both"] },
      ],
    },
    "How many times does the Technology score?": {
      rule(facts) {
        const each = decided(
          facts.matching,
          `Each matching card scores, so the Technology scores ${counted(facts.matching, "time")}.`,
          OFFENSIVE,
        );
        const first = scoring(facts.matching > 0, () => facts.card, OFFENSIVE);
        return first.outcome === "open" ? first : each;
      },
      cues: [
        { asked: ["score", ["number", "how many"]], counts: true, also: ["only", "same"] },
        { asked: ["score", "twice"], given: ["match"], claim: 2, also: ["same"] },
        { asked: ["once"], given: ["match"], claim: 1, also: ["same", "only", "apply", "sell"] },
        { asked: ["score", "both"], given: ["match"], claim: 2 },
      ],
    },
    [REPEATS]: {
      rule: met(
        "Each operational Inventium ship draws one card, and each match scores: with several ships it can score several times.",
        OFFENSIVE,
      ),
      cues: [
        { asked: ["score", ["again", "twice", "both"]], also: ["same", "several", "number"], permits: true },
        { asked: ["once"], opposite: true, also: ["same", "only", "apply", "sell"], permits: true },
      ],
    },
    "How many cards are drawn?": {
      rule: ({ ships }) =>
        decided(ships, `Each operational Inventium ship draws one card: ${ships} in all.`, OFFENSIVE),
      cues: [{ asked: [["number", "how many"], "draw"], counts: true, also: ["only", "total", "exactly", "separate"] }],
    },
    [ONE_EACH]: {
      rule: met("One card is drawn for each operational Inventium ship.", OFFENSIVE),
      cues: [{ asked: ["each", ["draw", "verb"]], also: ["number"] }],
    },
    "Must both sections match?": eitherSection(OFFENSIVE),
    [CHOSEN_FIRST]: chosenFirst(OFFENSIVE),
    "Do Inventium ships attack too?": {
      rule: blocked("An Inventium ship draws for a Technology instead of attacking.", "New Ships", OFFENSIVE),
      cues: [{ asked: ["attack", "Inventium ship"], also: ["too"] }],
    },
    "Does the Technology score?": {
      rule: (facts) => scoring(facts.matching > 0, () => facts.card, OFFENSIVE),
      cues: [{ asked: ["score"], also: ["miss"] }],
    },
    [LOGISTIC]: {
      rule: open("The rulebook does not say whether logistic Inventium ships add cards in an offensive.", OFFENSIVE),
      cues: [{ asked: [["extra", "draw"]], given: [["logistic", "fleet"]], also: ["number"] }],
    },
    "How does an ordinary attack work?": {
      rule: open("Ordinary attacks are base game rules, outside this rulebook.", OFFENSIVE),
    },
  },
  concerns: (reading) =>
    reading.has("offensive") ||
    (reading.has("ordinary ship") && reading.has(SEQUENCE, ASKED) && !reading.has("mission")),
  context: [...DRAW_CONTEXT, "offensive"],
  readFacts(reading, asked) {
    if (asked === CHOSEN_FIRST) readChoosingOrder(reading);
    if (
      asked === ONE_EACH &&
      (reading.has("ordinary ship", ASKED) ||
        reading
          .find("number", ASKED)
          .some((number) => number.amount !== 1 && !reading.has("Inventium ship", { after: number, within: 1 })))
    ) {
      reading.doubt("Ask how many cards are drawn.");
    }
    if (
      asked === TECHNOLOGIES &&
      !reading.has(["Technology", "several Technologies"]) &&
      !reading.find("different").some(({ text }) => /tech/i.test(text))
    )
      reading.doubt("It is not clear what would differ.");
    if (asked === ORDER) readOrder(reading);
    if (reading.has(["logistic", "fleet"]) && asked !== LOGISTIC)
      reading.doubt("The rulebook does not cover logistic ships in an offensive.");
    const ships = readShips(reading);
    const matching = readMatching(reading, ships);
    if (asked === REPEATS && (ships === 1 || (matching ?? 2) < 2 || reading.has("miss")))
      reading.doubt("Ask how many times it scores.");
    return { ships, matching, card: readDrawnKind(reading) };
  },
});
