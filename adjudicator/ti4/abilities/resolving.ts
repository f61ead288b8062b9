import { z } from "zod";
import { blocked, met, open, type Step } from "../../core/step.js";

export const PAYMENTS = ["paid in full", "not paid", "paid only in part"] as const;
export const FATES = ["resolved", "could not be resolved", "left out by choice", "resolved only in part"] as const;

export const earlierFact = z
  .enum(FATES)
  .describe('What became of the effect before "then"?')
  .meta({ label: 'Effect before "then"' });
export const staysInPlayFact = z.boolean().describe("Is it on a component that stays in play, such as a technology?");

export function afterCost(payment: (typeof PAYMENTS)[number]): Step {
  if (payment === "paid in full") return met("The cost is paid, so the effect can be resolved.", "1.11");
  return blocked(
    `${payment === "not paid" ? "Without its cost" : "With only part of its cost"} paid, the effect cannot be resolved.`,
    "1.11",
  );
}

export function afterThen(earlier: (typeof FATES)[number]): Step {
  if (earlier === "resolved") return met('The effect before "then" is resolved, so the one after it can be.', "1.17");
  return earlier === "resolved only in part"
    ? open('The rules do not say whether an effect resolved only in part is enough for what follows "then".', "1.17")
    : blocked('Unless the effect before "then" is resolved, the one after it cannot be.', "1.17");
}

/** Whether an ability without "may" has to be resolved at all. */
export function compulsion(staysInPlay: boolean): Step {
  return staysInPlay
    ? met('An ability on a component that stays in play is mandatory unless it says "may".', "1.8")
    : open(
        "Only abilities on components that stay in play are said to be mandatory. Once begun, any ability resolves in full.",
        "1.8",
        "1.7",
      );
}
