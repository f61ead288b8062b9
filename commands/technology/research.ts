import { z } from "zod";
import { adjudicate } from "../../adjudicator/core/adjudicate.js";
import { parseFacts } from "../../adjudicator/core/form.js";
import { defineCommand } from "../framework/command.js";
import { button } from "../framework/view.js";
import { rulingAnswer } from "../rulings/ruling-answer.js";
import {
  callWith,
  nameOption,
  positionOptions,
  positionSuggestions,
  suggestThings,
  typedPosition,
  workbench,
} from "./position-options.js";

const { game, ...position } = positionOptions;

export default defineCommand({
  name: "research",
  summary: "Rule on whether a technology can be researched, and how",
  input: z.object({
    technology: nameOption.describe("The technology to research"),
    ...position,
    next: nameOption.optional().describe("A second technology, researched straight after the first"),
    game,
  }),
  access: "anyone",
  effect: "look-up",
  repeatable: true,
  suggest: { technology: suggestThings(["technology"]), next: suggestThings(["technology"]), ...positionSuggestions },
  async run(input, context) {
    const { book, judge, technology, surroundings } = await workbench(context, input.game);
    const given = { technology: input.technology, next: input.next, ...typedPosition(input, surroundings) };
    const facts = parseFacts(technology.research, given);
    const ruling = adjudicate(technology.research, { facts, surroundings });
    const answer = await rulingAnswer({ context, book, judge, ruling });
    if (ruling.verdict === "yes") return answer;
    const way = button("Find a path", callWith("path", input, book, String(facts.next ?? facts.technology)));
    return { ...answer, view: { ...answer.view, controls: [...(answer.view.controls ?? []), way] } };
  },
});
