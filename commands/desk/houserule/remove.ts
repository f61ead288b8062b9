import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { line, quote } from "../../framework/view.js";
import { bookOfGame, standingOf } from "../citations.js";
import { serverOf } from "../place.js";
import { houseRuleNumber, suggestHouseRules } from "./card.js";
import { houseRuleJson } from "./summary.js";

export default defineCommand({
  name: "houserule remove",
  summary: "Remove a house rule",
  input: z.object({ number: houseRuleNumber }),
  access: "judge",
  effect: "change",
  suggest: { number: suggestHouseRules },
  async run({ number }, context) {
    const { houseRules } = serverOf(context);
    const book = await bookOfGame(context, houseRules.require(number).citation.game);
    const rule = houseRules.remove(number);
    // The reply keeps the whole text, so that a slip can be put right with /houserule add.
    const body = [line(`It amended ${standingOf(book, rule.citation).address}, and said:`), quote(rule.text)];
    return {
      result: { removed: houseRuleJson(book, rule) },
      view: { title: `House rule #${number} is removed`, tone: "good", body },
    };
  },
});
