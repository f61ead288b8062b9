import { z } from "zod";
import { met, metIf, open } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { checkOnePlayer } from "../../reader/story.js";
import { type Mention, means } from "../../reader/tagging.js";
import { hasWords } from "../../reader/word-order.js";
import { defineTopic } from "../../topic.js";
import { ABILITY_CONTEXT } from "./lexicon.js";

const OCCASIONS = ["combat", "event", "window", "turn", "round", "unit", "trigger", "agenda"];
const EACH = "Can it be resolved once for each occurrence?";
const AGAIN = "Can it be resolved again?";

/** "This same combat" or "one trigger", against "a second combat" or "another ship". */
function readOccurrence(reading: Reading): boolean | undefined {
  const marks = (terms: string[], where = {}): boolean =>
    reading
      .find(terms, where)
      .some(
        (mark) =>
          reading.has([...OCCASIONS, "deed", "win"], { after: mark, within: 1 }) &&
          !reading.has(["turn", "round"], { after: mark, within: 0 }),
      );
  for (const mark of reading.find(["same", "new"])) reading.allow(["deed", "win"], { after: mark, within: 0 });
  const fresh = (where = {}): boolean => marks(["new", "second", "next", "later"], where);
  const single = reading
    .find("number")
    .filter((number) => number.amount === 1 && reading.has([...OCCASIONS, "resolve"], { after: number, within: 0 }));
  reading.use(...single);
  // A turn or round is the occasion only of an ability that is timed by it.
  const timedBy = (span: string): boolean =>
    reading.find("trigger").some(({ text }) => new RegExp(`(start|end) of \\w+ ${span}`, "i").test(text));
  const sameSpan = (where = {}): boolean =>
    reading
      .find("same", where)
      .some((mark) => ["turn", "round"].some((span) => timedBy(span) && reading.has(span, { after: mark, within: 0 })));
  const same = (where = {}): boolean => marks(["same"], where) || sameSpan(where);
  const combats = reading.find("combat", STATED).flatMap(({ text }) => text.toLowerCase().match(/space|ground/) ?? []);
  const timing = reading
    .find("trigger")
    .map(({ text }) => text)
    .join(" ");
  if (combats.some((kind) => /space|ground/i.test(timing) && !timing.toLowerCase().includes(kind)))
    reading.doubt("That combat is not the ability's event.");
  if (new Set(combats).size > 1 && !same()) return true;
  if (fresh(ASKED) !== same(ASKED)) return fresh(ASKED);
  if (fresh() !== same()) return fresh();
  const happenedOnce =
    single.length > 0 || hasWords(reading.tagged, /\b(activated|happened|triggered) (only |just )?once\b/, "stated");
  return happenedOnce && !fresh() ? false : undefined;
}

/** 'Is an "at the start of combat" ability only once per round?' asks about a limit, and states none. */
function proposesLimit(reading: Reading, limit: Mention): boolean {
  const timedBySpan = reading.find("trigger").some(({ text }) => /turn|round|phase|game/i.test(text));
  return limit.clause.role === "asked" && !means(limit, "quote") && !timedBySpan && reading.has(["limited", "only"]);
}

export const frequency = defineTopic({
  id: "frequency",
  title: "How often can an ability be resolved?",
  restsOn: ["1.18"],
  facts: {
    newOccurrence: z
      .boolean()
      .describe("Has its timing event happened again since it was resolved?")
      .meta({ label: "A new occurrence" }),
  },
  points: {
    "Can two copies each be resolved for one event?": {
      rule: open("The rules do not say whether two copies count as one ability or as two.", "1.18"),
      cues: [{ asked: [], given: ["copy"], also: ["copy", "both", "number", "again", "every", "second"] }],
    },
    [EACH]: {
      rule: met("An ability can be resolved once for each occurrence of its timing event.", "1.18"),
      cues: [
        {
          asked: [
            ["every", "once"],
            ["combat", "event", "trigger"],
          ],
          also: ["only", "limited"],
          unless: ["again"],
          permits: true,
        },
        { asked: ["every", "once"], given: ["trigger"], permits: true },
        { asked: ["each time", "resolve"], permits: true },
        { asked: [["limited", "only"], "own limit"], given: ["trigger"], opposite: true },
      ],
    },
    [AGAIN]: {
      rule: ({ newOccurrence }) =>
        metIf(
          newOccurrence,
          `An ability can be resolved once for each occurrence of its event, and this is ${newOccurrence ? "a new" : "the same"} one.`,
          "1.18",
        ),
      cues: [
        { asked: ["again"], also: ["new", "second", "next", "later", "in a row"], permits: true },
        { asked: ["resolve", ["new", "second", "next"], "combat"], also: ["later"], permits: true },
        { asked: ["resolve", "both"], given: ["combat"], also: ["behind"], permits: true },
      ],
    },
  },
  concerns: (reading) =>
    reading.has(["trigger", "ability", "event"]) &&
    reading.find(["again", "every", "once", "copy", "new", "second", "next", "both", "limited", "each time"]).length >
      0,
  context: [...ABILITY_CONTEXT, ...OCCASIONS, "same", "gone", "already"],
  readFacts(reading, asked) {
    checkOnePlayer(reading);
    const limits = reading.find("own limit").filter((limit) => !proposesLimit(reading, limit));
    if (limits.length || reading.has(["exhaust", "action card", "purge"]))
      reading.doubt("The ability may have a limit of its own.");
    if (
      reading.find("combat").some(({ text }) => /\bround/i.test(text)) ||
      reading.find("round").some((round) => reading.has("combat", { after: round, within: 3 }))
    ) {
      reading.doubt("It is not clear whether a combat round is the ability's event.");
    }
    reading.disregard("cost", { role: "stated" });
    if (asked === EACH || reading.has("both", ASKED)) reading.allow("number", STATED);
    if (asked === EACH && reading.has(["turn", "round"], ASKED))
      reading.doubt("It is not clear what the ability's event is.");
    return asked === AGAIN ? { newOccurrence: readOccurrence(reading) } : {};
  },
});
