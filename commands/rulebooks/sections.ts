import { z } from "zod";
import { defineCommand } from "../framework/command.js";
import { line } from "../framework/view.js";
import { bookInPlay, gameOption, suggestGames } from "../game-in-play.js";
import { nameOf, sectionJson } from "../lookup/section-text.js";

export default defineCommand({
  name: "sections",
  summary: "Print every section of a game, in reading order, as JSON Lines",
  input: z.object({ game: gameOption }),
  access: "operator",
  effect: "look-up",
  suggest: { game: suggestGames },
  async run({ game }, context) {
    const book = await bookInPlay(context, game);
    const all = book.descendants(null);
    const sections = all.map((section) => ({
      ...sectionJson(section),
      kind: section.kind,
      terms: section.terms,
      parent: book.parent(section)?.address ?? null,
      references: book.references(section).map(({ address }) => address),
      referencedBy: book.referencedBy(section).map(({ address }) => address),
    }));
    const body = all.map((section) => ({ ...line(nameOf(section)), indent: book.ancestors(section).length }));
    return { result: { sections }, lines: sections, view: { title: book.game.name, body } };
  },
});
