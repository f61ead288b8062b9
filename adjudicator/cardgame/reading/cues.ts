import { z } from "zod";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { type Mention, means } from "../../reader/tagging.js";
import { asksFirst, asksLeave } from "./asking.js";
import { isPassive, subjectOf } from "./cards.js";

/** Names or kinds from the wording, as "flip|leave". */
const anyOf = z.string().transform((terms) => terms.split("|"));

/** The terms that mark a question as being about one fixed point. Anything else that it says is left over. */
export const cueSchema = z.strictObject({
  /** Each is somewhere in the question; with "not " in front, negated. */
  about: z.array(anyOf).default([]),
  /** Each is in the main clause. */
  with: z.array(anyOf).default([]),
  /** What the main clause asks, and what asks the opposite. */
  asks: anyOf.default([]),
  against: anyOf.default([]),
  /** If the main clause names its subject, it is one of these. */
  subject: anyOf.optional(),
  /** The question must be, or must not be, about what is allowed: "can I ...". */
  may: z.boolean().optional(),
  /** Whether the card that it is about does the thing, or has it done to it. */
  voice: z.enum(["active", "passive"]).optional(),
  /** These change nothing; with "not " in front, even where negated. */
  allow: anyOf.default([]),
  /** Any of these makes it another question. */
  unless: anyOf.default([]),
});

const NOT = /^not /;

/** The bare "destroy" of "can he destroy ...?" is what is asked, so it cannot stand for a card having been destroyed. */
function isMainVerb(reading: Reading, mention: Mention): boolean {
  const bare = mention.meanings.some(({ kind, name }) => kind === "verb" && name === mention.text.toLowerCase());
  const asNoun = /^(an?|the|to|and|any|that|this|my|of|on|as)$/.test(reading.wordAt(mention.start - 1));
  return mention.clause.role === "asked" && bare && !mention.negated && !asNoun;
}

function voiceOf(reading: Reading, verb: Mention): "active" | "passive" {
  if (isPassive(reading, verb) || reading.has(["prevent", "untargetable"], ASKED)) return "passive";
  const isSubject = reading.has(["keyword", "Civilian", "Capital Ship", "activate"], {
    before: verb,
    clause: verb.clause,
  });
  const objectFollows =
    verb.end < verb.clause.end && ![1, 2].some((back) => /^(it|she)$/.test(reading.wordAt(verb.start - back)));
  return !isSubject && objectFollows ? "passive" : "active";
}

export function followsCue(reading: Reading, cue: z.output<typeof cueSchema>): boolean {
  const found = (terms: string[], where = {}): ReturnType<Reading["find"]> =>
    terms.flatMap((term) =>
      reading.find(term.replace(NOT, ""), where).filter(({ negated, unsure }) => !unsure && negated === NOT.test(term)),
    );
  if (!cue.about.every((terms) => found(terms).length) || found(cue.unless).length) return false;
  if (!cue.with.every((terms) => found(terms, ASKED).length)) return false;
  if (reading.find("Action Phase").some(({ start }) => reading.tagged.tokens[start - 1]?.possessive)) return false;
  const verb = asksFirst(reading, cue.asks, cue.against);
  if (!verb || cue.may === !asksLeave(reading) || (cue.voice && cue.voice !== voiceOf(reading, verb))) return false;
  if (cue.about.some((terms) => found(terms).every((one) => one !== verb && isMainVerb(reading, one)))) return false;
  const subject = subjectOf(reading, verb);
  if (subject && cue.subject && !cue.subject.some((term) => means(subject, term))) return false;
  reading.use(...[...cue.about, ...cue.with].flatMap((terms) => found(terms)));
  reading.allow(cue.asks.some((term) => means(verb, term)) ? cue.asks : cue.against);
  reading.allow(cue.allow);
  reading.disregard(cue.allow.filter((term) => NOT.test(term)).map((term) => term.replace(NOT, "")));
  reading.allow("number", STATED);
  return true;
}
