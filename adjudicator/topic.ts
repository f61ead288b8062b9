import { z } from "zod";
import { defineFamily, type Facts, type Family } from "./core/family.js";
import type { Step, StepValue } from "./core/step.js";
import { bestCue, type Cue, followCue } from "./reader/cues.js";
import { type Reading, STATED } from "./reader/reading.js";
import { checkStory } from "./reader/story.js";

type Shape = Record<string, z.ZodType>;

/** One thing that can be asked about a topic. */
interface Point<Known> {
  /** The step that settles it, or the rule that finds the steps. */
  rule: Step | ((facts: Known) => Step | Step[]);
  cues?: Cue[];
}

interface Topic<Own extends Shape> {
  id: string;
  title: string;
  restsOn: string[];
  facts: Own;
  /** By the question that each answers, as the form offers it. */
  points: Record<string, Point<z.output<z.ZodObject<Own>>>>;
  /** Whether a typed question is about this topic at all. */
  concerns(reading: Reading): boolean;
  /** Terms that any question on the topic may mention without changing what it asks. */
  context: string[];
  /** It may also move the question to another point, by giving `asked`, or correct its `claim`. */
  readFacts?(
    reading: Reading,
    asked: string | undefined,
  ): Partial<z.input<z.ZodObject<Own>> & { asked: string; claim: StepValue }>;
}

/** A family for a passage that settles several points. Its first fact, `asked`, picks the point. */
export function defineTopic<Own extends Shape>(topic: Topic<Own>): Family {
  const { id, title, restsOn, points, context } = topic;
  const cues = Object.entries(points).flatMap(([point, { cues = [] }]) => cues.map((cue) => ({ ...cue, point })));
  const asked = z.enum(Object.keys(points)).describe("What do you want to know?");
  return defineFamily({
    id,
    title,
    restsOn,
    facts: z.object({ asked, ...(topic.facts as Shape) }),
    rule(facts: Facts) {
      const { rule } = points[facts.asked as string] as Point<Facts>;
      return [typeof rule === "function" ? rule(facts) : rule].flat();
    },
    read(reading) {
      if (!topic.concerns(reading)) return undefined;
      checkStory(reading);
      const cue = bestCue(reading, cues, context);
      if (!cue) reading.doubt("It is not clear which point it asks about.");
      const proposed = cue && followCue(reading, cue, context);
      reading.allow(context);
      reading.allow(["must", "only", "instead", "again", "wh"], STATED);
      const { claim = proposed, ...facts } = topic.readFacts?.(reading, cue?.point) ?? {};
      return { facts: { asked: cue?.point, ...facts }, claim };
    },
  });
}
