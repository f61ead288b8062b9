import type { Facts } from "./family.js";
import type { Field } from "./form.js";
import type { Step, Verdict } from "./step.js";

/** A fact to ask for, with the values to offer where they are few. */
export interface Prompt {
  field: Field;
  question: string;
  choices?: string[];
  many: boolean;
}

export interface Ruling {
  verdict: Verdict;
  answer: string;
  steps: Step[];
  assumed: string[];
  /** The names of the facts that could change the outcome, the one to ask for first. */
  missing: string[];
  /** How to ask for the first missing fact. */
  prompt?: Prompt;
  /** The family and facts that the question was read as, even where that gave no ruling. */
  family?: string;
  facts: Facts;
  /** The same in words, so that a misreading is seen at once. */
  read: string[];
  /** Addresses that bear on the question, the likeliest first. */
  near: string[];
}
