import { z } from "zod";
import type { Leg } from "../../adjudicator/core/technology-judge.js";
import { counted, listed } from "../../base/phrasing.js";
import { withHouseRules } from "../desk/verdict-notes.js";
import { type Answer, defineCommand } from "../framework/command.js";
import { bold, button, heading, italic, line, type Paragraph, small } from "../framework/view.js";
import { provenanceOf, sectionMenu } from "../lookup/section-text.js";
import {
  callWith,
  nameOption,
  notesOn,
  positionOptions,
  positionSuggestions,
  suggestThings,
  typedPosition,
  workbench,
} from "./position-options.js";

const orElse = ({ alternatives }: Leg): string => (alternatives.length ? ` (or ${listed(alternatives, "or")})` : "");

function inFull(route: readonly Leg[]): Paragraph[] {
  return route.flatMap((leg, i) => [line(`${i + 1}. `, bold(leg.technology), orElse(leg)), small(leg.how)]);
}

export default defineCommand({
  name: "path",
  summary: "Find the fewest researches that lead to a technology",
  input: z.object({ technology: nameOption.describe("The technology to reach"), ...positionOptions }),
  access: "anyone",
  effect: "look-up",
  repeatable: true,
  suggest: { technology: suggestThings(["technology"]), ...positionSuggestions },
  async run(input, context) {
    const { book, technology, surroundings } = await workbench(context, input.game);
    const found = technology.routesTo(input.technology, typedPosition(input, surroundings), surroundings);
    const { routes, bar, read, assumed } = found;
    const [best = [], ...others] = routes;
    const cited = (bar?.cites ?? best.flatMap(({ cites }) => cites)).flatMap((address) => book.cited(address) ?? []);
    const researches = bar ? null : best.length;
    const body = bar
      ? [line(bold(bar.text), italic(bar.cites.length ? ` (${bar.cites.join(", ")})` : ""))]
      : [
          ...inFull(best),
          ...(others.length ? [heading("As short")] : []),
          ...others.map((route) => line(route.map((leg) => leg.technology).join(" → "))),
        ];
    const answer: Answer = {
      result: {
        game: book.game.id,
        technology: found.technology,
        researches,
        routes,
        bar: bar ? { text: bar.text, cites: bar.cites } : null,
        read,
        assumed,
      },
      view: {
        title: bar
          ? `No path to ${found.technology}`
          : `${found.technology} in ${counted(best.length, "research", "researches")}`,
        tone: bar ? "bad" : "good",
        body: [...body, ...notesOn(found)],
        footer: provenanceOf(cited) || book.game.name,
        controls: [
          button("Show the tree", callWith("tree", input, book), { opens: "new" }),
          ...sectionMenu(book, "Open a rule", cited, "new"),
        ],
      },
    };
    return withHouseRules(
      context,
      book,
      cited.map(({ address }) => address),
      answer,
    );
  },
});
