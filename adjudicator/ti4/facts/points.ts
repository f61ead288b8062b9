import { z } from "zod";
import { anyOf } from "../../reader/lexicon.js";
import { readFacts } from "./catalogue.js";

/**
 * A general question with one answer, and the ideas that a question must be made of to be this one. Among its terms,
 * `~word` is a plain word or words, and `!term` a negated term.
 */
const point = z.strictObject({
  question: z.string().max(100),
  /** `told` is for a question that the text alone answers, such as "what happens?". */
  answer: z.union([z.enum(["yes", "no", "open", "told"]), z.number()]),
  text: z.string(),
  cites: z.array(z.string()).min(1),
  /** What is asked about; never found after "for", "on" or "researching". */
  subject: anyOf.optional(),
  /** Found only there. */
  object: anyOf.optional(),
  /** Each must be found, anywhere. */
  about: z.array(anyOf).default([]),
  /** The main clause must have one of `affirm` or of `deny`, which asks the opposite. */
  affirm: anyOf.optional(),
  deny: anyOf.optional(),
  /** These change nothing. Any other term means that it is another question. */
  allow: anyOf.optional(),
});

export type Point = z.output<typeof point>;

/** A group is one menu of the form, so it holds at most 25. */
export const POINT_GROUPS = readFacts(
  "points",
  z.array(z.strictObject({ id: z.string(), title: z.string(), points: z.array(point).max(25) })),
);
