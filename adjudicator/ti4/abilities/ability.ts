import { z } from "zod";
import { nameKey } from "../../../base/fold.js";
import { shortened } from "../../../base/phrasing.js";
import { defineFamily } from "../../core/family.js";
import { blocked, decided, met, needs, open, remark, type Step } from "../../core/step.js";
import { type Ability, type Part, takeApart } from "./ability-text.js";
import { readAbilityQuestion } from "./read-ability.js";
import { afterCost, afterThen, compulsion, earlierFact, PAYMENTS, staysInPlayFact } from "./resolving.js";

/** As much as a menu shows of one choice. */
const LONGEST_CHOICE = 90;
const LOOK_IT_UP = "not known yet";

const facts = z.object({
  text: z
    .string()
    .trim()
    .min(1)
    .max(600)
    .describe("What does the ability say, word for word?")
    .meta({ label: "Ability" }),
  asked: z
    .enum([
      "What are its parts?",
      "Can this part be resolved?",
      "Must this part be resolved?",
      "Is this part a cost?",
      "Does it have a cost?",
      "Must the ability be used at all?",
    ])
    .describe("What do you want to know?"),
  part: z.string().trim().min(1).max(600).optional().describe("Which part do you ask about?"),
  cost: z
    .enum([...PAYMENTS, LOOK_IT_UP])
    .default("paid in full")
    .describe("Is its cost paid?"),
  earlier: earlierFact,
  possible: z
    .boolean()
    .default(true)
    .describe("Is that part possible just now?")
    .meta({ label: "The part asked about is possible in itself" }),
  staysInPlay: staysInPlayFact,
});

export type AbilityFacts = z.output<typeof facts>;

const UNCLEAR = open('That part hangs on an "if", an "or" or a "to" that these rules do not settle.', "1.7", "1.11");

function describe(part: Part): Step {
  const quoted = `"${part.text}"`;
  if (part.unclear) return remark(`${quoted} hangs on an "if", an "or" or a "to" that a judge must read.`, "1.7");
  if (part.isCost)
    return remark(
      `${quoted} is ${part.may ? "an optional" : "a"} cost: unless it is paid in full, what follows cannot be resolved.`,
      "1.11",
    );
  const conditions = [
    ...(part.costs.length ? [{ words: "once the cost is paid", cite: "1.11" }] : []),
    ...(part.earlier.length ? [{ words: 'only if the effect before "then" was', cite: "1.17" }] : []),
    ...(part.joinedByAnd ? [{ words: "if possible, even where the effect joined to it is not", cite: "1.9" }] : []),
  ];
  const duty =
    part.may === "own"
      ? "may be resolved"
      : part.may
        ? 'follows an earlier "may", and is resolved'
        : "must be resolved";
  return remark(
    `${[`${quoted} ${duty}`, ...conditions.map(({ words }) => words)].join(", ")}.`,
    "1.7",
    ...conditions.map(({ cite }) => cite),
  );
}

function describeTiming(timing: string): Step {
  if (/^action$/i.test(timing)) return remark('"Action" takes a component action, in the action phase.', "1.5");
  const cite = /^when/i.test(timing) ? "1.15" : /^(before|after)/i.test(timing) ? "1.14" : "1.3";
  return remark(`Its timing is "${timing}", once for each time that this happens.`, cite, "1.18");
}

function outline({ timing, parts }: Ability): Step[] {
  const summary = parts
    .map((part) => `${part.isCost ? "cost" : part.may ? "optional effect" : "effect"}: ${part.text}`)
    .join("; ");
  return [
    ...(timing ? [describeTiming(timing)] : []),
    ...parts.map(describe),
    decided(summary, `Its parts are ${summary}.`, "1.7"),
  ];
}

/** What stands in the way of a part, or clears it. */
function gates(part: Part, known: AbilityFacts): Step[] {
  const steps: Step[] = [];
  if (part.costs.length || part.isCost) {
    const { cost } = known;
    steps.push(
      cost === LOOK_IT_UP
        ? needs({ fact: "cost", choices: [...PAYMENTS] }, "Can the cost be paid in full?", "1.11")
        : afterCost(cost),
    );
  }
  if (part.earlier.length && steps[0]?.outcome !== "blocked") steps.push(afterThen(known.earlier));
  return part.unclear ? [UNCLEAR] : steps;
}

function can(part: Part, known: AbilityFacts): Step[] {
  const steps = gates(part, known);
  // Once the way to it is barred, nothing need be assumed about the part itself.
  if (steps.some(({ outcome }) => outcome === "blocked")) return steps;
  if (!known.possible)
    return [...steps, blocked(`"${part.text}" is not possible, so it lapses.`, part.joinedByAnd ? "1.9" : "1.7")];
  if (part.joinedByAnd && !part.isCost)
    return [...steps, met('Each effect joined by "and" resolves if it can, even where another cannot.', "1.9")];
  return steps.length ? steps : [met(`Nothing in the ability stands in the way of "${part.text}".`, "1.7")];
}

function must(part: Part, known: AbilityFacts): Step[] {
  if (part.may === "own") return [blocked('A part that follows "may" is optional.', "1.7", "1.8")];
  if (part.may) return [open('The rules do not say how far into a sentence its "may" reaches.', "1.7")];
  const duty = part.joinedByAnd
    ? met('Every effect joined by "and" that is possible must be resolved.', "1.9", "1.7")
    : met('An ability is resolved in full. Only a part that follows "may" can be left out.', "1.7", "1.8");
  return [...can(part, known).filter((step) => step.outcome !== "met" || /^1\.1[17]$/.test(step.cites[0] ?? "")), duty];
}

function mustUse({ timing, parts }: Ability, known: AbilityFacts): Step[] {
  if (parts[0]?.may) return [blocked('The ability opens with "may", so it is optional.', "1.8", "1.7")];
  if (/^action$/i.test(timing ?? ""))
    return [open('The rules do not say that an "Action" ability ever has to be used.', "1.5", "1.8")];
  return [
    ...(parts[0] ? gates(parts[0], known).filter(({ outcome }) => outcome !== "met") : []),
    compulsion(known.staysInPlay),
  ];
}

function isCost(parts: readonly Part[]): Step[] {
  const cost = parts.find((part) => part.isCost);
  if (cost) return [met(`"${cost.text}" stands before the "to" or semicolon, so it is a cost.`, "1.11")];
  return [
    parts.some(({ unclear }) => unclear)
      ? UNCLEAR
      : blocked('A cost stands before a semicolon, or before a "to" that leads to an effect. This does not.', "1.11"),
  ];
}

function choiceFor(part: Part): string {
  return shortened(part.text, LONGEST_CHOICE);
}

function rule(known: AbilityFacts): Step[] {
  const ability = takeApart(known.text);
  const { parts } = ability;
  if (!parts.some(({ verb }) => verb))
    return [open("That text has no cost or effect that I can pick out. Give the ability word for word.", "1.3")];
  const { asked } = known;
  if (asked === "What are its parts?") return outline(ability);
  if (asked === "Does it have a cost?") return isCost(parts);
  if (asked === "Must the ability be used at all?") return mustUse(ability, known);
  const wanted = nameKey(known.part ?? "");
  const part =
    parts.length === 1
      ? parts[0]
      : parts.find((each) => [each.text, choiceFor(each)].some((text) => nameKey(text) === wanted));
  if (!part)
    return [needs({ fact: "part", choices: [...new Set(parts.map(choiceFor))] }, "Which part do you ask about?")];
  if (asked === "Is this part a cost?") return isCost([part]);
  return asked === "Can this part be resolved?" ? can(part, known) : must(part, known);
}

export const ability = defineFamily({
  id: "ability",
  title: "Given an ability's text, what must, may and cannot be resolved?",
  restsOn: ["1.7", "1.11", "1.17", "1.9", "1.8"],
  facts,
  rule,
  read: readAbilityQuestion,
});
