import { z } from "zod";
import { counted } from "../../../base/phrasing.js";
import { defineCommand } from "../../framework/command.js";
import { heading } from "../../framework/view.js";
import { booksOfGames } from "../citations.js";
import { serverOf } from "../place.js";
import { nothingListed } from "../record-text.js";
import { houseRuleJson, houseRuleSummary } from "./summary.js";

export default defineCommand({
  name: "houserule list",
  summary: "List this server's house rules",
  input: z.object({}),
  access: "member",
  effect: "look-up",
  async run(_, context) {
    const rules = serverOf(context).houseRules.all();
    if (!rules.length) {
      return nothingListed({ houseRules: [] }, "This server has no house rules. A judge adds one with /houserule add.");
    }
    const books = await booksOfGames(
      context,
      rules.map(({ citation }) => citation.game),
    );
    const body = [...books].flatMap(([game, book]) => [
      heading(book?.game.name ?? game),
      ...rules.filter(({ citation }) => citation.game === game).flatMap((rule) => houseRuleSummary(book, rule)),
    ]);
    return {
      result: { houseRules: rules.map((rule) => houseRuleJson(books.get(rule.citation.game), rule)) },
      view: {
        title: counted(rules.length, "house rule"),
        body,
        footer: "House rules of this server, not official rules",
      },
    };
  },
});
