import { z } from "zod";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { means } from "../../reader/tagging.js";
import { isPassive, subjectOf } from "./cards.js";
import { asksFirst, asksLeave } from "./phrases.js";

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
  /** The subject does it, and does not have it done to it. */
  active: z.boolean().default(false),
  /** These change nothing; with "not " in front, even where negated. */
  allow: anyOf.default([]),
  /** Any of these makes it another question. */
  unless: anyOf.default([]),
});

const NOT = /^not /;

export function followsCue(reading: Reading, cue: z.output<typeof cueSchema>): boolean {
  const found = (terms: string[], where = {}): ReturnType<Reading["find"]> =>
    terms.flatMap((term) =>
      reading.find(term.replace(NOT, ""), where).filter(({ negated, unsure }) => !unsure && negated === NOT.test(term)),
    );
  if (!cue.about.every((terms) => found(terms).length) || found(cue.unless).length) return false;
  if (!cue.with.every((terms) => found(terms, ASKED).length)) return false;
  const verb = asksFirst(reading, cue.asks, cue.against);
  if (!verb || cue.may === !asksLeave(reading) || (cue.active && isPassive(reading, verb))) return false;
  const subject = subjectOf(reading, verb);
  if (subject && cue.subject && !cue.subject.some((term) => means(subject, term))) return false;
  reading.use(...[...cue.about, ...cue.with].flatMap((terms) => found(terms)));
  reading.allow(cue.asks.some((term) => means(verb, term)) ? cue.asks : cue.against);
  reading.allow(cue.allow);
  reading.disregard(cue.allow.filter((term) => NOT.test(term)).map((term) => term.replace(NOT, "")));
  reading.allow("number", STATED);
  return true;
}
