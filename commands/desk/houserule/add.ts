import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { bookInPlay, gameOption, suggestGames } from "../../game-in-play.js";
import { suggestRefs } from "../../lookup/section-text.js";
import { serverOf } from "../place.js";
import { amendedRule, houseRuleCard, refOption, refuseRepeat, textOption } from "./card.js";

export default defineCommand({
  name: "houserule add",
  summary: "Attach a house rule to a rule, for this server only",
  input: z.object({
    ref: refOption.describe("The rule that it amends: a number or a name"),
    text: textOption.describe("How this server plays it"),
    game: gameOption,
  }),
  access: "judge",
  effect: "change",
  suggest: { ref: suggestRefs, game: suggestGames },
  async run({ ref, text, game }, context) {
    const book = await bookInPlay(context, game);
    const { store, houseRules } = serverOf(context);
    const citation = await amendedRule(book, ref);
    const rule = store.write(() => {
      refuseRepeat(context, book, { citation, text });
      return houseRules.add(citation, text, context.caller.userId);
    });
    return houseRuleCard(context, book, rule, "House rule added");
  },
});
