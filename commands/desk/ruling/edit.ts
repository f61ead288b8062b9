import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import type { Citation } from "../../../community/citations.js";
import type { Precedent } from "../../../community/rulings.js";
import { type Context, defineCommand } from "../../framework/command.js";
import { bookOfGame, requireBookOfGame } from "../citations.js";
import { serverOf } from "../place.js";
import { seenOption } from "../stamps.js";
import { rulingCard } from "./card.js";
import { citedRules, rulesOption, suggestRules, typedRules } from "./cited-rules.js";
import { keepingDraft } from "./draft.js";
import {
  answerOption,
  checkSeen,
  checkStands,
  questionOption,
  reasonOption,
  rulingNumber,
  suggestRulings,
} from "./options.js";

/** Undefined where the rules were left as they are, so that mending a typo keeps their words as they stood. */
async function newCitations(context: Context, ruling: Precedent, rules?: string): Promise<Citation[] | undefined> {
  if (rules === undefined || rules === typedRules(await bookOfGame(context, ruling.game), ruling.citations))
    return undefined;
  return /^(none)?$/i.test(rules) ? [] : citedRules(await requireBookOfGame(context, ruling.game), rules);
}

export default defineCommand({
  name: "ruling edit",
  summary: "Amend a ruling; what it said before stays in its history",
  input: z.object({
    number: rulingNumber,
    answer: answerOption.optional().describe("The new answer"),
    question: questionOption.optional().describe("The question, reworded"),
    rules: rulesOption.describe('All the rules that it now rests on, or "none"'),
    reason: reasonOption,
    seen: seenOption,
  }),
  access: "judge",
  effect: "change",
  suggest: { number: suggestRulings, rules: suggestRules },
  run: ({ number, answer, question, rules, reason, seen }, context) =>
    keepingDraft(seen && answer, async () => {
      const { rulings } = serverOf(context);
      const citations = await newCitations(context, rulings.require(number), rules);
      const amended = rulings.revise(number, context.caller.userId, (current) => {
        checkSeen(context, current, seen);
        checkStands(current);
        const wording = { question: question ?? current.question, answer: answer ?? current.answer };
        if (!citations && wording.question === current.question && wording.answer === current.answer) {
          throw new Failure(
            "usage",
            `That would leave ruling #${number} as it is. Give a new answer, question or rules.`,
          );
        }
        return { ...wording, citations: citations ?? current.citations, action: "amended", reason: reason || null };
      });
      return rulingCard(context, amended);
    }),
});
