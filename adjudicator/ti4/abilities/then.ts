import { met } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { means } from "../../reader/tagging.js";
import { defineTopic } from "../../topic.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { afterThen, earlierFact, type FATES } from "./resolving.js";

const LATER = ["second", "behind", "the rest"];
const OF_EARLIER = [
  "first",
  "ahead",
  "part",
  "resolve",
  "verb",
  "ability",
  "skip",
  "decide not",
  "prevent",
  "partly",
  "negation",
];

function readEarlier(reading: Reading): (typeof FATES)[number] | undefined {
  const [without] = reading.find(["first", "ahead", "part", "resolve"], ASKED).filter(({ negated }) => negated);
  const omitted = without && reading.tagged.tokens.some(({ word }, at) => word === "without" && at < without.start);
  if (omitted) reading.use(without);
  if (omitted) return "left out by choice";
  const found = reading.find(OF_EARLIER, STATED);
  // A "not" in a sentence that names no part says nothing of one.
  const said = found.filter(
    (one) =>
      !means(one, "negation") || found.some((other) => other !== one && other.clause.sentence === one.clause.sentence),
  );
  if (!reading.has(["first", "ahead"], STATED) && !said.some(({ negated }) => negated)) return undefined;
  reading.use(...said);
  if (reading.has("unsure")) return undefined;
  if (reading.has(["partly", "only"], STATED)) return "resolved only in part";
  if (reading.has(["skip", "decide not"], STATED)) return "left out by choice";
  return said.some((one) => one.negated || means(one, "negation")) || reading.has(["prevent", "fizzle"], STATED)
    ? "could not be resolved"
    : "resolved";
}

export const thenWord = defineTopic({
  id: "then",
  title: 'Can I resolve the effect after "then"?',
  restsOn: ["1.17"],
  facts: { earlier: earlierFact },
  points: {
    'Can the effect after "then" be resolved?': {
      rule: ({ earlier }) => afterThen(earlier),
      cues: [
        { asked: [LATER], also: ["first", "ahead"], permits: true },
        { asked: ["then", "part"], permits: true },
      ],
    },
    'Does the effect after "then" need the one before it?': {
      rule: met('Unless the effect before "then" is resolved, the one after it cannot be.', "1.17"),
      cues: [{ asked: ["must", ["first", "ahead"], LATER] }, { asked: ["belong to", ["first", "ahead"], LATER] }],
    },
  },
  concerns: (reading) => reading.has("then") && !reading.has(["ability text", "and"]),
  context: [...ABILITY_CONTEXT, "then", "part"],
  readFacts(reading) {
    const [needs] = reading.find("belong to", ASKED);
    if (needs && !reading.has(LATER, { before: needs }))
      reading.doubt("It is not clear which effect would need which.");
    const [skip] = reading.find("skip", ASKED);
    if (!skip || !reading.has(["first", "ahead"], { after: skip, within: 3 })) return { earlier: readEarlier(reading) };
    reading.use(skip);
    return { earlier: "left out by choice" } as const;
  },
});
