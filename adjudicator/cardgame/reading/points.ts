import { z } from "zod";
import { type Cue, fitsCue, statedAs } from "../../reader/cues.js";
import { anyOf } from "../../reader/lexicon.js";
import { ASKED, type Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { asksLeave, LIGHT_VERBS } from "./asking.js";
import { isPassive, subjectOf } from "./cards.js";

/** A cue as the files in points/ write it: the shared reader's, with conditions on the card that it is about. */
export const pointCueSchema = z.strictObject({
  /** The verb of the main clause, and the verbs that ask the opposite. */
  asks: anyOf.default([]),
  against: anyOf.default([]),
  with: z.array(anyOf).default([]),
  given: z.array(anyOf).default([]),
  also: anyOf.default([]),
  unless: anyOf.default([]),
  /** If the main clause names its subject, it is one of these. */
  subject: anyOf.optional(),
  /** The question must be, or must not be, about what is allowed: "can I ...". */
  may: z.boolean().optional(),
  /** Whether the card that it is about does the thing, or has it done to it. */
  voice: z.enum(["active", "passive"]).optional(),
});

export type PointCue = z.output<typeof pointCueSchema>;

/** The bare "destroy" of "can he destroy ...?" is what is asked, so it cannot stand for a card having been destroyed. */
function isMainVerb(reading: Reading, mention: Mention): boolean {
  const bare = mention.meanings.some(({ kind, name }) => kind === "verb" && name === mention.text.toLowerCase());
  const asNoun = /^(an?|the|to|and|any|that|this|my|of|on|as)$/.test(reading.wordAt(mention.start - 1));
  return mention.clause.role === "asked" && bare && !mention.negated && !asNoun;
}

function voiceOf(reading: Reading, verb: Mention): "active" | "passive" {
  if (isPassive(reading, verb) || reading.has(["prevent", "untargetable"], ASKED)) return "passive";
  const isSubject = reading.has(["keyword", "Civilian", "Capital Ship", "Drone", "activate"], {
    before: verb,
    clause: verb.clause,
  });
  const objectFollows =
    verb.end < verb.clause.end && ![1, 2].some((back) => /^(it|she)$/.test(reading.wordAt(verb.start - back)));
  return !isSubject && objectFollows ? "passive" : "active";
}

function suitsCard(reading: Reading, cue: PointCue, verb: Mention): boolean {
  const subject = subjectOf(reading, verb);
  const onlyAsked = (terms: string[]): boolean =>
    statedAs(reading, terms).every((one) => one.unsure || (one !== verb && isMainVerb(reading, one)));
  return (
    cue.may !== !asksLeave(reading) &&
    (!cue.voice || cue.voice === voiceOf(reading, verb)) &&
    (!subject || !cue.subject || is(subject, cue.subject)) &&
    !cue.given.some(onlyAsked) &&
    !reading.find("Action Phase").some(({ start }) => reading.tagged.tokens[start - 1]?.possessive)
  );
}

/** The shared reader's cue for a question that asks this point, one way round or the other. */
export function cueFor(reading: Reading, point: PointCue): Cue | undefined {
  const verbs = [...reading.verbsAsked(point.asks), ...reading.verbsAsked(point.against)];
  // In "are the abilities that it grants inert?" the first verb only says which are meant.
  const predicate = /^(is|are)$/.test(reading.tagged.questionWord ?? "")
    ? reading.verbsAsked(point.against).find(({ start }) => verbs.some(({ end }) => end === start))
    : undefined;
  const verb = predicate ?? verbs.find((one) => !is(one, LIGHT_VERBS)) ?? verbs[0];
  if (!verb || !fitsCue(reading, { ...point, asked: [] }) || !suitsCard(reading, point, verb)) return undefined;
  const opposite = !is(verb, point.asks);
  const asked = opposite ? point.against : point.asks;
  return { ...point, asked: [asked], also: [...point.also, ...asked], opposite, permits: true };
}
