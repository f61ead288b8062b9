import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { defineFamily } from "../../core/family.js";
import { blocked, met, metIf, type Step } from "../../core/step.js";
import { addressOf, cardNamed, describeScope, isTechnology, isWithin, TECHNOLOGIES } from "../facts/catalogue.js";
import { resolveName } from "../facts/names.js";
import type { Card, Scope } from "../facts/schema.js";
import { readScope } from "../reading/read-scope.js";

const KINDS = {
  "unit upgrades": { kind: "unit upgrade" },
  "technologies that are not unit upgrades": { kind: "colored" },
  "one's own faction technologies": { generic: false },
  "non-faction technologies": { generic: true },
} as const satisfies Record<string, Scope>;

const facts = z.object({
  card: z
    .string()
    .overwrite((typed) => resolveName(["effect", "technology"], typed).name)
    .describe("Which card or ability?"),
  worksOn: z
    .enum([
      ...(Object.keys(KINDS) as (keyof typeof KINDS)[]),
      "other factions' technologies",
      "one unmet prerequisite",
      "any number of unmet prerequisites",
    ])
    .describe("What is it to be used for?"),
});

export type ScopeFacts = z.output<typeof facts>;

/** One for each thing that the card does. */
function scopesOf(card: Card): Scope[] {
  const researches = isTechnology(card) ? undefined : (card.researches ?? (card.borrows ? { only: {} } : undefined));
  const paysByColour = !isTechnology(card) && card.discount === "a specialty planet pays";
  return [...card.covers, researches, card.gains, paysByColour ? { only: { kind: "colored" as const } } : undefined]
    .filter((part) => part !== undefined)
    .map(({ only }) => only ?? {});
}

function stepOfPrerequisites(card: Card, all: boolean): Step {
  const cite = addressOf(card);
  if (card.gains)
    return met(`${card.name} gains a technology, so prerequisites do not apply.`, "90.5", "Technology note 2", cite);
  if (!card.covers.length) {
    return blocked(
      `${card.name} ignores no prerequisite: whatever is researched must meet them.`,
      "90.12",
      "Technology note 1",
      cite,
    );
  }
  const many = card.covers.some(({ symbols }) => symbols);
  return metIf(
    many || !all,
    `${card.name} can cover ${many ? "more than one prerequisite" : "one prerequisite only"}.`,
    cite,
    "90.12c",
  );
}

function rule({ card: name, worksOn }: ScopeFacts): Step[] {
  const card = cardNamed(name);
  const cite = addressOf(card);
  if (worksOn === "one unmet prerequisite") return [stepOfPrerequisites(card, false)];
  if (worksOn === "any number of unmet prerequisites") return [stepOfPrerequisites(card, true)];
  const scopes = scopesOf(card);
  if (!scopes.length) throw new Failure("usage", `${name} neither researches, gains nor covers a prerequisite.`);
  if (worksOn === "other factions' technologies") {
    return card.gains?.trigger
      ? [met(`With ${name}, a Valefar Assimilator can copy another faction's technology.`, "90.16", cite)]
      : [blocked(`${name} cannot give a technology that belongs to another faction.`, "90.11", cite)];
  }
  const fits = scopes.some((scope) =>
    TECHNOLOGIES.some((own) => isWithin(own, scope) && isWithin(own, KINDS[worksOn])),
  );
  const limit = describeScope(scopes[0] ?? {});
  return [fits ? met(`${name} works on ${worksOn}.`, cite) : blocked(`${name} works only on ${limit}.`, cite)];
}

export const cardScope = defineFamily({
  id: "card-scope",
  title: "Can this card be used for that kind of technology?",
  restsOn: ["90.12c", "90.5"],
  facts,
  rule,
  read: readScope,
});
