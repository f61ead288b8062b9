import { z } from "zod";
import { blocked, decided, met, metIf, open, type Step } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is, type Mention, means } from "../../reader/tagging.js";
import { tokenise } from "../../reader/tokens.js";
import { hasWords } from "../../reader/word-order.js";
import { defineTopic } from "../../topic.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { labelOf, partiesOf } from "./parties.js";

/** In the order in which they resolve. */
export const TIMING_WORDS = ["before", "when", "after"] as const;

const FIRST = "Does it resolve before the other ability?";
const LATER = "Can it be resolved at any other time than its moment?";
const AT_ONCE = 'Can an "after" ability be resolved straight after its event?';
const WHICH = "Which of the two resolves first?";
const SEQUENCE = ["first", "ahead", "behind", "win", "lose"];
const TIME_GONE_BY = ["earlier on", "later", "next", "ends", "forgot"];
const TURN_ORDER = ["active player", "speaker", "initiative", "phase", "number", "clockwise"];
const EVENT_NOUN = /^(event|trigger|roll)s?$/;
/** These do not tell one event from another, and nor does "unit", which may be any ship. */
const SMALL_WORDS = /^(an?|the|is|are|you|your|of|1|units?)$/;

const word = z.enum(TIMING_WORDS);
const facts = {
  word: word.describe("Which word does the ability's timing use?").meta({ label: "Its timing word" }),
  otherWord: word
    .describe("Which word does the other ability's timing use?")
    .meta({ label: "The other's timing word" }),
  sameEvent: z.boolean().default(true).describe("Do both abilities name the same event?"),
  aheadInTurn: z
    .boolean()
    .describe(
      "Does its player come first in turn: by initiative from the active player, or in the strategy and agenda phases clockwise from the speaker?",
    )
    .meta({ label: "Its player comes first in turn" }),
};

type Timings = z.output<z.ZodObject<typeof facts>>;

function precedence(timings: Timings): Step {
  if (!timings.sameEvent)
    return open("Timing words order only the abilities of one event. Each resolves at its own event.", "1.14", "1.15");
  const { word, otherWord } = timings;
  if (word === otherWord) {
    return metIf(timings.aheadInTurn, `Both say "${word}", so the players take turns.`, "1.19", "1.20");
  }
  const [early, late] = TIMING_WORDS.filter((each) => each === word || each === otherWord);
  const cites = early === "when" ? ["1.16"] : late === "when" ? ["1.14", "1.15"] : ["1.14"];
  return metIf(
    early === word,
    `For one event, "${early}" resolves ahead of "${late}", whoever is first in turn.`,
    ...cites,
  );
}

function winner(timings: Timings): Step {
  const step = precedence(timings);
  if (step.outcome === "open") return step;
  if (timings.word === timings.otherWord)
    return decided(step.outcome === "met" ? "this ability" : "the other ability", step.text, ...step.cites);
  return decided(step.outcome === "met" ? timings.word : timings.otherWord, step.text, ...step.cites);
}

function readRace(reading: Reading, asked: string): Partial<Timings> {
  const verb =
    asked === FIRST
      ? reading.find([...SEQUENCE, "later"], ASKED).find((mention) => !means(mention, "quote"))
      : undefined;
  if (verb && is(verb, "win") && reading.wordAt(verb.end) === "by") reading.turnRound();
  const parties = partiesOf(reading, [TIMING_WORDS], verb);
  const [word, otherWord] = [labelOf(parties?.subject, TIMING_WORDS), labelOf(parties?.rival, TIMING_WORDS)];
  // "Does a when ability resolve after the event?" compares it with no other ability.
  if (
    reading.find(TIMING_WORDS).length < 2 &&
    reading.has(["event", "unit", "roll", "combat"], { ...ASKED, after: verb })
  )
    reading.doubt("It is not clear what it is compared with.");
  if (word && word === otherWord) reading.doubt("With one timing word, the players take turns.");
  if (hasWords(reading.tagged, /\b(see|know|look|tell)\b/, "asked"))
    reading.doubt("The rules order only the resolving.");
  reading.disregard(TURN_ORDER);
  return { word, otherWord, sameEvent: readSameEvent(reading) };
}

/** Whether quoted timings can name one event: "a ship moves" and "a mech moves" cannot. */
function eventsAgree(events: readonly string[]): boolean {
  const stemsOf = (event: string): string[] =>
    tokenise(event, { quoted: false }).flatMap(({ word, stem }) => (SMALL_WORDS.test(word) ? [] : stem));
  const [shortest = [], ...others] = events.map(stemsOf).toSorted((a, b) => a.length - b.length);
  return others.every((stems) => stems.at(-1) === shortest.at(-1) && shortest.every((stem) => stems.includes(stem)));
}

function readSameEvent(reading: Reading): boolean | undefined {
  const nounAfter = ({ end }: Mention): string => reading.wordAt(end);
  const describes = (mention: Mention, nouns: string[]): boolean => reading.has(nouns, { after: mention, within: 0 });
  const differing = reading
    .find("new")
    .filter((other) => EVENT_NOUN.test(nounAfter(other)) || describes(other, ["event", "unit", "combat"]));
  if (differing.length || hasWords(reading.tagged, /\b(2|two) (events|rolls)\b/)) return false;
  const same = reading.find("same").filter(({ negated, unsure }) => !negated && !unsure);
  if (same.some((mention) => EVENT_NOUN.test(nounAfter(mention)))) return true;
  const events = reading
    .find("trigger")
    .flatMap(({ text }) => text.toLowerCase().match(/^(?:when|after|before) ([^,:]+)/)?.[1] ?? []);
  if (!eventsAgree(events)) reading.doubt("It is not clear that both abilities name one event.");
  // "The same ship" is one event only where the quoted timings say what happens to it.
  return (events.length > 0 && same.some((mention) => describes(mention, ["unit"]))) || undefined;
}

/** A "later", "again" or "already" puts something between the event and the ability. */
function timeMayHavePassed(reading: Reading): boolean {
  return (
    reading.has(["behind", "later", "ahead", "again", "just now"], ASKED) ||
    reading.has(["behind", "later", "already", "ends"], STATED)
  );
}

/** What a "hold it until ..." or "use it after ..." waits for makes no difference. */
function passOverDelay(reading: Reading): void {
  const until = reading.find(["stated duration", "behind"], ASKED).find(({ text }) => /^(until|after)$/i.test(text));
  if (!until || !reading.has(["later", "before"], { ...ASKED, before: until })) return;
  reading.allow(["deed", "piece", "number", "order"], { after: until, clause: until.clause });
  reading.useWords(...reading.tagged.strangers.filter((at) => at > until.start));
}

function doubtsTheMoment(reading: Reading, word: Timings["word"] | undefined): boolean {
  const wrongSide = word === "after" ? /before/i : word === "before" ? /after/i : /before|after/i;
  const sides = reading.find(["immediately", "ahead", "behind"], ASKED).filter((mention) => !means(mention, "quote"));
  const usedAlready = reading
    .find("resolve", STATED)
    .some(({ text, negated }) => !negated && /^(used|resolved|played)$/i.test(text));
  return (
    !word ||
    (reading.has("too late", ASKED) && !reading.has(TIME_GONE_BY)) ||
    reading.has("just now") ||
    (usedAlready && !reading.has(["later", "immediately"], ASKED)) ||
    (reading.has("simultaneous", ASKED) && word !== "when") ||
    (reading.has("immediately", ASKED) && sides.some(({ text }) => wrongSide.test(text)))
  );
}

export const timing = defineTopic({
  id: "timing",
  title: 'Which comes first, "before", "when" or "after", and is it too late?',
  restsOn: ["1.16", "1.14", "1.15", "1.14a", "1.15a"],
  facts,
  points: {
    'Does "after" still trigger once "when" has replaced the event?': {
      rule: open(
        'The rules do not say whether an "after" ability triggers once its event has been replaced.',
        "1.15a",
        "1.16",
      ),
      cues: [{ asked: [], given: ["modify", "when", "after"], also: ["modify", ...SEQUENCE] }],
    },
    [LATER]: {
      rule: ({ word }) =>
        word === "when"
          ? blocked('A "when" ability resolves at the moment of its event, and no later.', "1.15")
          : blocked(
              `An ability timed "${word}" resolves immediately ${word} its event, and at no other time.`,
              "1.14",
              "1.14a",
            ),
      cues: [
        {
          asked: ["too late"],
          given: [TIME_GONE_BY],
          opposite: true,
          also: ["later", "next", "turn", "round"],
        },
        { asked: ["resolve", "before", "behind", ["roll", "die", "event"]], unless: ["when", "after"], permits: true },
        { asked: [["gone", "lose"]], given: ["too late"], opposite: true },
        {
          asked: ["later"],
          also: ["turn", "round", "behind", "stated duration", "ends", "next", "phase", "goes on", "number"],
          permits: true,
        },
        {
          asked: ["any time"],
          also: ["turn", "round", "behind", "later", "ahead", "ends", "earlier on"],
          permits: true,
        },
        {
          asked: ["resolve"],
          given: [["earlier on", "too late", "forgot"]],
          also: ["turn", "round", "ends", "later"],
          permits: true,
        },
        { asked: ["when", "simultaneous", "resolve"], opposite: true },
        {
          asked: ["when", ["behind", "ahead"], "event"],
          also: ["ends", "only", "earlier on"],
          unless: ["after", "before", "new", "the other"],
        },
        { asked: ["immediately"], opposite: true, also: ["mean", "behind", "ahead", "produce", "roll", "move", "die"] },
      ],
    },
    [AT_ONCE]: {
      rule: met('An ability timed "after" resolves as soon as its event has happened.', "1.14", "1.14a"),
      cues: [{ asked: ["resolve", "can"], given: ["after", "just now"], permits: true }],
    },
    'Can a "when" ability modify or replace its event?': {
      rule: met('A "when" ability typically modifies or replaces its event.', "1.15a"),
      cues: [{ asked: ["modify"], given: ["when"], also: ["most"], permits: true }],
    },
    "Do different timing words share one moment?": {
      rule: blocked('For one event, "before" comes first, then "when", then "after".', "1.16", "1.14", "1.15"),
      cues: [{ asked: ["when", ["after", "before"], "simultaneous"] }],
    },
    [WHICH]: { rule: winner, cues: [{ asked: ["who", ["first", "win"]] }, { asked: ["what order"] }] },
    [FIRST]: {
      rule: precedence,
      cues: [
        { asked: [["first", "ahead", "win"]], also: [...TURN_ORDER, "all"] },
        { asked: ["must", "later", "when", "after"], opposite: true, also: ["stated duration", "all", "ends"] },
        { asked: [["behind", "lose"]], opposite: true, also: [...TURN_ORDER, "all"] },
      ],
    },
  },
  concerns: (reading) =>
    reading.has(TIMING_WORDS) && !TIMING_WORDS.every((word) => reading.find(word).some(({ unsure }) => !unsure)),
  context: [...ABILITY_CONTEXT, ...TIMING_WORDS, "event", "same", "unit", "gone", "combat", "window"],
  readFacts(reading, asked) {
    if (asked === FIRST || asked === WHICH) return readRace(reading, asked);
    const word = labelOf(reading.find(TIMING_WORDS), TIMING_WORDS);
    reading.allow("number", STATED);
    if (asked === LATER) passOverDelay(reading);
    if (asked === AT_ONCE && (word !== "after" || timeMayHavePassed(reading))) {
      reading.doubt("It is not clear that nothing has happened since.");
    }
    const quotesUnit = reading.find("quote").some(({ text }) => /\bship\b/i.test(text));
    if (quotesUnit && hasWords(reading.tagged, /\b(infantry|mech|ground force|pds|space dock)\b/))
      reading.doubt("It is not clear that this is the event that the ability names.");
    if (asked === LATER && doubtsTheMoment(reading, word)) reading.doubt("It is not clear which moment is meant.");
    return { word };
  },
});
