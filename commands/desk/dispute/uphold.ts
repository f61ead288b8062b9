import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { shortened } from "../../../base/phrasing.js";
import { LONGEST } from "../../../community/text-limits.js";
import { defineCommand } from "../../framework/command.js";
import { serverOf } from "../place.js";
import { closingCard, isSettled, keyOption, verdictText } from "./card.js";

export default defineCommand({
  name: "dispute-uphold",
  summary: "Settle a dispute with the verdict on its card",
  input: z.object({ key: keyOption }),
  access: "judge",
  effect: "change",
  unlisted: true,
  run({ key }, context) {
    const { disputes, rulings } = serverOf(context);
    const { userId } = context.caller;
    const settled = disputes.close(key, userId, ({ game, question, finding }) => {
      if (!isSettled(finding))
        throw new Failure("no-verdict", "This dispute has no verdict to uphold. Write a ruling instead.");
      // "Can I research it?" means nothing later without the position that it was asked from.
      const given = finding.facts.length ? ` (Read as: ${finding.facts.join("; ")})` : "";
      const answer = shortened(verdictText(finding) + given, LONGEST.answer);
      return {
        status: "upheld",
        rulingNumber: rulings.add(game, { question, answer, citations: finding.cited }, userId).number,
      };
    });
    return closingCard(context, settled);
  },
});
