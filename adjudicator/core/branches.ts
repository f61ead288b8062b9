import type { Facts, Family } from "./family.js";
import { type Field, formOf } from "./form.js";
import { conclusionOf, needs, type Step, type Verdict } from "./step.js";
import type { Surroundings } from "./surroundings.js";

/** Past this many, asking for a fact is quicker than trying them all, and as safe. */
const MOST_BRANCHES = 600;

/** How the family rules for one way of filling in the unknown facts. */
export interface Branch {
  /** The unknown facts that the rule read, in the order read, with the value tried. */
  supposed: Map<Field, unknown>;
  /** The facts with a default that it read. */
  assumed: Set<Field>;
  steps: Step[];
  verdict: Verdict;
  deciding: Step;
}

export interface Case {
  facts: Facts;
  surroundings?: Surroundings;
  /** Treat facts that have a default as unknown too, as a form does. */
  askAll?: boolean;
}

/** Thrown out of a rule that reads an unknown fact whose values cannot be tried. */
class CannotTry {
  constructor(readonly field: Field) {}
}

/** `picks` says which value to try for the first, second, ... unknown fact read; those past its end get their first. */
function follow(family: Family, { facts, surroundings = {}, askAll }: Case, picks: readonly number[]): Branch {
  const supposed = new Map<Field, unknown>();
  const assumed = new Set<Field>();
  const read = (field: Field): unknown => {
    if (field.absent.is === "assumed" && !askAll) {
      assumed.add(field);
      return field.absent.value;
    }
    if (!field.values || field.kind === "list") throw new CannotTry(field);
    if (!supposed.has(field)) supposed.set(field, field.values[picks[supposed.size] ?? 0]);
    return supposed.get(field);
  };
  // Only a fact that is neither given nor optional needs watching.
  const watched: Facts = { ...facts };
  for (const field of formOf(family).values()) {
    if (facts[field.name] !== undefined || field.absent.is === "optional") continue;
    Object.defineProperty(watched, field.name, { enumerable: true, get: () => read(field) });
  }
  let steps: Step[];
  try {
    steps = family.rule(watched, surroundings);
  } catch (thrown) {
    if (!(thrown instanceof CannotTry)) throw thrown;
    steps = [needs({ fact: thrown.field.name }, thrown.field.question)];
  }
  return { supposed, assumed, steps, ...conclusionOf(steps) };
}

/** Counts on like an odometer whose wheels are the facts that this branch read. */
function nextPicks({ supposed }: Branch): number[] | undefined {
  const wheels = [...supposed].map(([{ values = [] }, value]) => ({
    at: (values as unknown[]).indexOf(value),
    size: values.length,
  }));
  const turning = wheels.findLastIndex(({ at, size }) => at + 1 < size);
  return turning < 0 ? undefined : wheels.slice(0, turning + 1).map(({ at }, i) => (i === turning ? at + 1 : at));
}

/** Runs the rule for every value of each unknown fact that it reads. `whole` is false if there were too many. */
export function branchesOf(family: Family, question: Case): { branches: [Branch, ...Branch[]]; whole: boolean } {
  const branches: [Branch, ...Branch[]] = [follow(family, question, [])];
  let picks = nextPicks(branches[0]);
  while (picks && branches.length < MOST_BRANCHES) {
    const branch = follow(family, question, picks);
    branches.push(branch);
    picks = nextPicks(branch);
  }
  return { branches, whole: !picks };
}
