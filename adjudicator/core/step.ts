import type { SeatChange } from "./surroundings.js";

export type StepValue = string | number | boolean;

/** One move of the reasoning. Its text is a whole statement, true however the question was put. */
export interface Step {
  outcome: "met" | "blocked" | "decided" | "open" | "needs" | "remark" | "assumed";
  text: string;
  cites: string[];
  /** For `decided`: who, how many or in which order, in a form that a claim can be compared with. */
  value?: StepValue;
  /** For `needs`: the fact to ask for, and the values worth offering. */
  needs?: { fact: string; choices?: string[]; many?: boolean };
  /** What acting on a yes would do to the asker's seat. */
  change?: SeatChange;
}

/** A condition holds. The last such step is the answer of a yes. */
export function met(text: string, ...cites: string[]): Step {
  return { outcome: "met", text, cites };
}

/** One is enough for a no, whatever else is open. */
export function blocked(text: string, ...cites: string[]): Step {
  return { outcome: "blocked", text, cites };
}

export function metIf(holds: boolean, text: string, ...cites: string[]): Step {
  return holds ? met(text, ...cites) : blocked(text, ...cites);
}

export function decided(value: StepValue, text: string, ...cites: string[]): Step {
  return { outcome: "decided", value, text, cites };
}

/** The rules are silent or contradict themselves. Cite both sides. */
export function open(text: string, ...cites: string[]): Step {
  return { outcome: "open", text, cites };
}

/** For a fact that the core cannot try every value of, such as a list of cards. */
export function needs(wanted: NonNullable<Step["needs"]>, text: string, ...cites: string[]): Step {
  return { outcome: "needs", needs: wanted, text, cites };
}

/** Worth saying, and no part of the verdict. */
export function remark(text: string, ...cites: string[]): Step {
  return { outcome: "remark", text, cites };
}

export function assumed(text: string): Step {
  return { outcome: "assumed", text, cites: [] };
}

export type Verdict = "yes" | "no" | "decided" | "depends" | "unknown";

const PRECEDENCE = [
  ["blocked", "no"],
  ["needs", "depends"],
  ["open", "unknown"],
  ["decided", "decided"],
] as const;

/** The verdict is derived from the steps, so the two cannot disagree. */
export function conclusionOf(steps: readonly Step[]): { verdict: Verdict; deciding: Step } {
  for (const [outcome, verdict] of PRECEDENCE) {
    const deciding = steps.find((step) => step.outcome === outcome);
    if (deciding) return { verdict, deciding };
  }
  const deciding = steps.findLast((step) => step.outcome === "met");
  if (!deciding) throw new Error("A family's steps must include one that decides");
  return { verdict: "yes", deciding };
}
