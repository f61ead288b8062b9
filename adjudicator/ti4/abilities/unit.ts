import { z } from "zod";
import { nameKey } from "../../../base/fold.js";
import { listed } from "../../../base/phrasing.js";
import { decided, met, metIf, open } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { type Mention, means } from "../../reader/tagging.js";
import { hasWords } from "../../reader/word-order.js";
import { defineTopic } from "../../topic.js";
import { unitAbilities } from "./tables.js";

const THIS = 'Which system or planet is "this" one?';
const IS_ONE = "Is this a unit ability?";
const SOMETHING_ELSE = "something else";
const OWN_PLACE = "the one that holds the unit";
const PLACES = ["active system", "elsewhere", "name"];
const HERE = ["this system", "this planet"];

function readName(reading: Reading): string | undefined {
  const { strangers, clauses } = reading.tagged;
  const named = reading.take("unit ability name", ASKED);
  const main = clauses.find(({ role }) => role === "asked");
  const unknown = strangers.filter((at) => main && at >= main.start && at < main.end);
  const others = reading.find(["name", "other words", "move", "combat", "attribute name"], ASKED);
  if (named.length)
    return others.length || unknown.length ? undefined : unitAbilities.find((name) => reading.has(name, ASKED));
  // Only the bare form "is X a unit ability?" shows that X is the name asked about.
  const term = reading.find("unit ability", ASKED)[0];
  if (!term || others.length !== 1 || others.some(({ start }) => start > term.start)) return undefined;
  reading.use(...others);
  return SOMETHING_ELSE;
}

/** Whether the place asked about is where the unit is said to be, if the question says both. */
function readPlace(reading: Reading): string | undefined {
  if (!reading.has(["unit", "unit ability"]) || reading.has("action card"))
    reading.doubt("The rule covers only a unit's ability.");
  reading.allow("number");
  reading.disregard(["located", ...PLACES], STATED);
  const [asked] = reading.find(PLACES, ASKED);
  const [home] = reading
    .find("located", STATED)
    .flatMap((word) =>
      word.negated || /^sit\w*$/.test(word.text) ? [] : reading.find(PLACES, { after: word, within: 1 }),
    );
  if (!asked || reading.tagged.form === "open") return undefined;
  const named = (place: Mention): boolean => nameKey(place.text) === nameKey(asked.text);
  if (home && named(home) && !/adjacent|next|neighbo|other/.test(home.text)) return OWN_PLACE;
  const placed = home ?? reading.find("elsewhere", STATED).find((place) => !named(place));
  const isToldOf = reading.find(PLACES, STATED).some((place) => named(place) && !place.negated);
  if ((!placed && (means(asked, "name") || isToldOf)) || (!home && isToldOf && means(asked, "name"))) {
    reading.doubt("It is not clear where the unit is.");
  }
  return undefined;
}

export const unit = defineTopic({
  id: "unit",
  title: 'What is a unit ability, and which system is "this system"?',
  restsOn: ["1.27", "1.26"],
  facts: { name: z.enum([...unitAbilities, SOMETHING_ELSE]).describe("What is the ability called?") },
  points: {
    [THIS]: {
      rule: decided(
        OWN_PLACE,
        'In a unit\'s ability, "this system" and "this planet" are the ones that hold that unit.',
        "1.27",
      ),
      cues: [
        { asked: ["what"], given: [HERE], also: ["located"] },
        {
          asked: [PLACES],
          given: [HERE],
          claim: "another one",
          also: ["all", "located", "combat", "same"],
        },
        { asked: ["located"], given: [HERE], claim: OWN_PLACE, also: ["all", "only", "unit ability"], permits: true },
      ],
    },
    "How many unit abilities are there?": {
      rule: decided(
        unitAbilities.length,
        `There are ${unitAbilities.length} unit abilities: ${listed(unitAbilities)}.`,
        "1.26",
      ),
      cues: [{ asked: ["unit ability", ["how many", "number"]], counts: true, also: ["only"] }],
    },
    "Are unit abilities printed above a unit's attributes?": {
      rule: met(
        "Unit abilities are named above a unit's attributes, on the faction sheet or the unit upgrade card.",
        "1.26",
      ),
      cues: [
        {
          asked: [
            ["unit ability", "unit ability name"],
            ["faction sheet", "attribute"],
          ],
          also: ["printed", "attribute", "faction sheet", "faction ability"],
        },
      ],
    },
    [IS_ONE]: {
      rule: ({ name }) =>
        metIf(name !== SOMETHING_ELSE, `The unit abilities are ${listed(unitAbilities)}, and no others.`, "1.26"),
      cues: [
        {
          asked: ["unit ability", ["unit ability name", "name", "other words", "move", "combat", "attribute name"]],
          also: ["matter", "printed", "number", "both"],
        },
      ],
    },
    "How does a unit ability work?": {
      rule: open("Each unit ability has rules of its own, under its own name.", "1.26"),
    },
  },
  concerns: (reading) =>
    reading.find(["unit ability", ...HERE]).length > 0 || (reading.has("unit ability name") && reading.has("printed")),
  context: ["ability", "resolve", "word", "mean", "unit", "system", "planet", ...HERE],
  readFacts(reading, asked) {
    if (hasWords(reading.tagged, /\b(other|another|different) (mech|ship|unit|flagship)/))
      reading.doubt("It is not clear which unit has the ability.");
    if (asked === IS_ONE && reading.find("unit", ASKED).some(({ text }) => !/^unit's$/i.test(text)))
      reading.doubt("The rule does not say which units have which ability.");
    if (asked === IS_ONE) {
      const name = readName(reading);
      if (!name) reading.doubt("It is not clear which ability is asked about.");
      return { name };
    }
    return asked === THIS ? { claim: readPlace(reading) } : {};
  },
});
