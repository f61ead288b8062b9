import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { defineCommand } from "../../framework/command.js";
import { suggestRefs } from "../../lookup/section-text.js";
import { requireBookOfGame } from "../citations.js";
import { serverOf } from "../place.js";
import { refreshed } from "../ruling/cited-rules.js";
import { checkUnchanged, seenOption } from "../stamps.js";
import {
  amendedRule,
  houseRuleCard,
  houseRuleNumber,
  refOption,
  refuseRepeat,
  suggestHouseRules,
  textOption,
  versionOf,
} from "./card.js";

export default defineCommand({
  name: "houserule edit",
  summary: "Reword a house rule or move it; with only its number, confirm it under today's rules",
  input: z.object({
    number: houseRuleNumber,
    text: textOption.optional().describe("The new wording"),
    ref: refOption.optional().describe("The rule that it now amends"),
    seen: seenOption,
  }),
  access: "judge",
  effect: "change",
  suggest: { number: suggestHouseRules, ref: suggestRefs },
  async run({ number, text, ref, seen }, context) {
    const { houseRules } = serverOf(context);
    const book = await requireBookOfGame(context, houseRules.require(number).citation.game);
    const moved = ref === undefined ? undefined : await amendedRule(book, ref);
    const rule = houseRules.edit(number, context.caller.userId, (current) => {
      checkUnchanged(context, versionOf(current), seen, "/houserule list has it as it is now.");
      const citation = moved ?? refreshed(book, [current.citation])[0];
      if (citation) {
        const edited = { number, citation, text: text ?? current.text };
        if (text || moved) refuseRepeat(context, book, edited);
        return edited;
      }
      throw new Failure(
        "not-found",
        `${current.citation.address} is no longer in the rules. Move the house rule with /houserule edit and its ref option, or remove it.`,
      );
    });
    return houseRuleCard(context, book, rule, text || ref ? "House rule changed" : "House rule confirmed");
  },
});
