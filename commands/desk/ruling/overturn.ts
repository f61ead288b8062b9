import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { serverOf } from "../place.js";
import { seenOption } from "../stamps.js";
import { rulingCard } from "./card.js";
import { checkSeen, checkStands, reasonOption, rulingNumber, suggestRulings } from "./options.js";

export default defineCommand({
  name: "ruling overturn",
  summary: "Stop a ruling from being shown as precedent; its history stays",
  input: z.object({ number: rulingNumber, reason: reasonOption, seen: seenOption }),
  access: "judge",
  effect: "change",
  suggest: { number: suggestRulings },
  run({ number, reason, seen }, context) {
    const overturned = serverOf(context).rulings.revise(number, context.caller.userId, (current) => {
      checkSeen(context, current, seen);
      checkStands(current);
      return { action: "overturned", reason: reason || null };
    });
    return rulingCard(context, overturned);
  },
});
