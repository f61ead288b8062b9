import type { z } from "zod";
import type { Lexicon } from "../reader/lexicon.js";
import type { Reading } from "../reader/reading.js";
import type { Step, StepValue } from "./step.js";
import type { Surroundings } from "./surroundings.js";

export type Facts = Record<string, unknown>;

export interface Understanding<Given = Facts> {
  facts: Partial<Given>;
  /** The value that a yes-or-no question proposes for a `decided` step: the 4 of "do I pay 4?". */
  claim?: StepValue;
}

interface FamilyDefinition<Schema extends z.ZodObject> {
  /** Unique in its game, and what `/check` takes, so it never changes. */
  id: string;
  /** The question that it answers, such as "Can this card attack that one?". */
  title: string;
  /** Its first fact says what is asked, so a reply need not repeat the title. */
  factsSayWhatIsAsked?: true;
  /** The addresses that it chiefly rests on, to show when there is no ruling. */
  restsOn: string[];
  /**
   * Each fact's `.describe()` is the question that asks for it, and `.meta({ label })` its short name. A plain fact that
   * was not given is unknown; one with a `.default()` is assumed and listed; an `.optional()` one is left to `rule`.
   */
  facts: Schema;
  /**
   * Pure, and written as if every fact were known: the core tries each value of an unknown one that it reads.
   * So read a fact only where it counts (never destructure `facts` up front), and the broadest facts first.
   */
  rule(facts: z.output<Schema>, surroundings: Surroundings): Step[];
  /** Its own words, where the rest of the game's would only get in its way. */
  lexicon?(): Lexicon;
  /** Fills in facts from a typed question, or returns nothing if the question is not of this family. */
  read?(reading: Reading): Understanding<z.input<Schema>> | undefined;
}

export type Family = FamilyDefinition<z.ZodObject>;

export function defineFamily<Schema extends z.ZodObject>(family: FamilyDefinition<Schema>): Family {
  return family as Family;
}
