import { z } from "zod";
import { LONGEST } from "../../../community/text-limits.js";
import { defineCommand } from "../../framework/command.js";
import { requireBookOfGame } from "../citations.js";
import { serverOf } from "../place.js";
import { citedRules, rulesOption } from "../ruling/cited-rules.js";
import { keepingDraft } from "../ruling/draft.js";
import { answerOption } from "../ruling/options.js";
import { closingCard, keyOption } from "./card.js";

export default defineCommand({
  name: "dispute-rule",
  summary: "Settle a dispute with a ruling of your own",
  input: z.object({
    key: keyOption,
    answer: answerOption,
    rules: rulesOption,
    question: z.string().trim().max(LONGEST.question).optional(),
  }),
  access: "judge",
  effect: "change",
  unlisted: true,
  async run({ key, answer, rules, question }, context) {
    const { disputes, rulings } = serverOf(context);
    const { userId } = context.caller;
    const settled = await keepingDraft(answer, async () => {
      const citations = rules
        ? await citedRules(await requireBookOfGame(context, disputes.withKey(key).game), rules)
        : [];
      return disputes.close(key, userId, (dispute) => {
        const wording = { question: question || dispute.question, answer, citations };
        return { status: "ruled", rulingNumber: rulings.add(dispute.game, wording, userId).number };
      });
    });
    return closingCard(context, settled);
  },
});
