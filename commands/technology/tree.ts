import { z } from "zod";
import type { Survey } from "../../adjudicator/core/technology-judge.js";
import { Failure } from "../../base/failure.js";
import { foldedWords } from "../../base/fold.js";
import { withHouseRules } from "../desk/verdict-notes.js";
import { defineCommand } from "../framework/command.js";
import { bold, button, line } from "../framework/view.js";
import {
  callWith,
  notesOn,
  positionOptions,
  positionSuggestions,
  typedPosition,
  workbench,
} from "./position-options.js";
import { STANDING_LABELS, surveyJson } from "./standings.js";
import { treeSvg } from "./tree-svg.js";

function tally({ prospects }: Survey): string {
  const counts = Object.entries(STANDING_LABELS).flatMap(([standing, label]) => {
    const count = prospects.filter((prospect) => prospect.standing === standing).length;
    return count ? `${label}: ${count}.` : [];
  });
  return counts.join(" ");
}

export default defineCommand({
  name: "tree",
  summary: "Draw a faction's technologies: owned, researchable and out of reach",
  input: z.object(positionOptions),
  access: "anyone",
  effect: "look-up",
  slow: true,
  suggest: positionSuggestions,
  async run(input, context) {
    const { book, technology, surroundings } = await workbench(context, input.game);
    const survey = technology.survey(typedPosition(input, surroundings), surroundings);
    if (!survey.prospects.length) throw new Failure("unknown-name", `${survey.bar?.text} Leave it out of effects.`);
    const title = survey.faction ?? "Any faction";
    const { drawPng } = await import("./picture.js");
    const bytes = await drawPng(treeSvg(title, survey.prospects));
    const name = `${["tree", ...foldedWords(survey.faction ?? "")].join("-")}.png`;
    return withHouseRules(context, book, survey.cites, {
      result: surveyJson(book.game.id, survey),
      view: {
        title: `Technologies: ${title}`,
        body: [...(survey.bar ? [line(bold(survey.bar.text))] : []), line(tally(survey)), ...notesOn(survey)],
        footer: book.game.name,
        files: [{ name, bytes, description: `The technologies of ${title}. ${tally(survey)}` }],
        controls: [button("As a list", callWith("tech", input, book), { opens: "new" })],
      },
    });
  },
});
