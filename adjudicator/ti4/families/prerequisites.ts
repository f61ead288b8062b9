import { z } from "zod";
import { defineFamily } from "../../core/family.js";
import { blocked, decided } from "../../core/step.js";
import { addressOf, technologyNamed } from "../facts/catalogue.js";
import { readPrerequisites } from "../reading/read-prerequisites.js";
import { describeNeeds } from "../research/explain.js";
import { nameFact } from "../research/position.js";
import { describeSymbols } from "../research/symbols.js";

const facts = z.object({
  technology: nameFact("technology").describe("Which technology?"),
  wanted: z
    .enum(["its prerequisites", "its color", "whether a particular card comes first"])
    .describe("What is asked?"),
});

export type PrerequisiteFacts = z.output<typeof facts>;

export const prerequisites = defineFamily({
  id: "prerequisites",
  title: "What does this technology need, and what color is it?",
  restsOn: ["90.8a", "90.7"],
  facts,
  rule(given) {
    const technology = technologyNamed(given.technology);
    const { name, colour } = technology;
    const cite = addressOf(technology);
    if (given.wanted === "its color") {
      return colour
        ? [decided(colour, `${name} is ${colour}.`, cite, "90.7")]
        : [decided("none", `${name} has no color.`, "90.7b", cite)];
    }
    const needs = describeNeeds(technology);
    return given.wanted === "its prerequisites"
      ? [decided(describeSymbols(technology.prerequisites) || "none", `${needs}.`, cite, "90.8a", "90.12")]
      : [blocked(`${needs}. No particular card is needed: any of a color will do.`, "90.12", "90.8a", "90.7a", cite)];
  },
  read: readPrerequisites,
});
