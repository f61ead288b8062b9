import { nameKey } from "../../base/fold.js";
import { addToGroup } from "../../base/grouped.js";
import { type Branch, branchesOf, type Case } from "./branches.js";
import type { Facts, Family } from "./family.js";
import { type Field, formOf, showFact, showValue } from "./form.js";
import type { Prompt, Ruling } from "./ruling.js";
import type { Step, StepValue, Verdict } from "./step.js";

const MOST_CASES_SHOWN = 4;

export interface Question extends Case {
  /** The value proposed for a `decided` step, which turns it into a yes or a no. */
  claim?: StepValue;
  /** The question was put in the negative: "is it true that I can't ...?" */
  negated?: boolean;
}

function sameValue(a: StepValue | undefined, b: StepValue): boolean {
  return typeof a === "string" && typeof b === "string" ? nameKey(a) === nameKey(b) : a === b;
}

function verdictAsAsked({ verdict, deciding }: Branch, { claim, negated }: Question): Verdict {
  const claimed = claim !== undefined && verdict === "decided";
  if (!claimed && verdict !== "yes" && verdict !== "no") return verdict;
  const holds = claimed ? sameValue(deciding.value, claim) : verdict === "yes";
  return holds === Boolean(negated) ? "no" : "yes";
}

function outcomeOf(branch: Branch, question: Question): string {
  const verdict = verdictAsAsked(branch, question);
  return verdict === "decided" ? `decided ${branch.deciding.value}` : verdict;
}

/** The one fact on which two branches differ, if there is just one. */
function soleDifference(a: Branch, b: Branch): Field | undefined {
  let found: Field | undefined;
  for (const [field, value] of a.supposed) {
    if (!b.supposed.has(field) || b.supposed.get(field) === value) continue;
    if (found) return undefined;
    found = field;
  }
  return found;
}

/** The unknown facts that can change the outcome by themselves, in the order that the rule reads them. */
function factsThatMatter(branches: readonly Branch[], outcomes: readonly string[]): Field[] {
  const matter = new Set<Field | undefined>();
  const read = [...new Set(branches.flatMap((branch) => [...branch.supposed.keys()]))];
  for (const [i, a] of branches.entries()) {
    for (let j = i + 1; j < branches.length; j++) {
      if (outcomes[i] !== outcomes[j]) matter.add(soleDifference(a, branches[j] as Branch));
    }
    if (read.every((field) => matter.has(field))) break;
  }
  return read.filter((field) => matter.has(field));
}

function sharedSteps([first, ...rest]: readonly Branch[]): Step[] {
  return (first?.steps ?? []).filter((step) => rest.every(({ steps }) => steps.some(({ text }) => text === step.text)));
}

/** Each different deciding step, under the suppositions that its branches share. */
function casesOf(branches: readonly Branch[]): Step[] {
  const byText = new Map<string, Branch[]>();
  for (const branch of branches) {
    const { text, cites } = branch.deciding;
    if (cites.length) addToGroup(byText, text, branch);
  }
  return [...byText.values()].map((group) => {
    const { supposed, deciding } = group[0] as Branch;
    const shared = [...supposed].filter(([field, value]) =>
      group.every((other) => other.supposed.get(field) === value),
    );
    const condition = shared.map(([field, value]) => showFact(field, value)).join("; ") || "In some cases";
    return { ...deciding, text: `(${condition}) ${deciding.text}` };
  });
}

export function promptFor(field: Field, step?: Step): Prompt {
  return {
    field,
    question: field.question,
    choices: step?.needs?.choices ?? field.values?.map(showValue),
    many: step?.needs?.many ?? field.kind === "list",
  };
}

export function describeFacts(family: Family, facts: Facts): string[] {
  return [...formOf(family).values()].flatMap((field) =>
    facts[field.name] === undefined ? [] : [showFact(field, facts[field.name])],
  );
}

type Finding = Pick<Ruling, "verdict" | "answer" | "steps" | "missing" | "prompt">;

/** Every value of every unknown fact gives the same outcome. */
function settled(family: Family, branches: readonly [Branch, ...Branch[]], verdict: Verdict): Finding {
  const [{ deciding, steps: ownSteps }] = branches;
  const steps = sharedSteps(branches);
  if (verdict === "depends") {
    const field = formOf(family).get(deciding.needs?.fact ?? "");
    const missing = [...new Set(ownSteps.flatMap((step) => step.needs?.fact ?? []))];
    return { verdict, answer: deciding.text, steps, missing, prompt: field && promptFor(field, deciding) };
  }
  if (steps.includes(deciding)) return { verdict, answer: deciding.text, steps, missing: [] };
  const cases = casesOf(branches);
  const value = verdict === "decided" ? `${showValue(deciding.value)}. ` : "";
  const answer =
    verdict === "unknown"
      ? "The rules leave this open, whatever the facts not given."
      : `${value}The outcome is the same whatever the facts not given.`;
  return { verdict, answer, steps: [...steps, ...cases.slice(0, MOST_CASES_SHOWN)], missing: [] };
}

function unsettled(branches: readonly Branch[], missing: readonly Field[], whole: boolean): Finding {
  const [field] = missing;
  const cases = whole ? casesOf(branches).map((step): Step => ({ ...step, outcome: "remark" })) : [];
  const shared = whole ? sharedSteps(branches) : [];
  return {
    verdict: "depends",
    answer: field?.question ?? "More facts are needed.",
    steps: [...shared, ...(cases.length <= MOST_CASES_SHOWN ? cases : [])],
    missing: missing.map(({ name }) => name),
    prompt: field && promptFor(field),
  };
}

/** Rules where every value of the facts not given leads to one outcome, and otherwise says which to ask for. */
export function adjudicate(family: Family, question: Question): Ruling {
  const { branches, whole } = branchesOf(family, question);
  const outcomes = branches.map((branch) => outcomeOf(branch, question));
  const finding =
    whole && new Set(outcomes).size === 1
      ? settled(family, branches, verdictAsAsked(branches[0], question))
      : unsettled(branches, whole ? factsThatMatter(branches, outcomes) : [...branches[0].supposed.keys()], whole);
  const defaults = new Set(branches.flatMap((branch) => [...branch.assumed]));
  return {
    ...finding,
    steps: finding.steps.filter(
      (step) => step.outcome !== "assumed" && (step.outcome !== "needs" || step.cites.length),
    ),
    assumed: [
      ...finding.steps.filter((step) => step.outcome === "assumed").map((step) => step.text),
      ...[...defaults].flatMap((field) => (field.absent.is === "assumed" ? showFact(field, field.absent.value) : [])),
    ],
    family: family.id,
    facts: question.facts,
    read: describeFacts(family, question.facts),
    near: [...new Set([...branches.flatMap((branch) => branch.deciding.cites), ...family.restsOn])],
  };
}
