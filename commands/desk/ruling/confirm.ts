import { z } from "zod";
import { stands } from "../../../community/rulings.js";
import { defineCommand } from "../../framework/command.js";
import { requireBookOfGame } from "../citations.js";
import { serverOf } from "../place.js";
import { seenOption } from "../stamps.js";
import { rulingCard } from "./card.js";
import { refreshed } from "./cited-rules.js";
import { checkSeen, rulingNumber } from "./options.js";

export default defineCommand({
  name: "ruling-confirm",
  summary: "Say that a ruling holds under today's rules, or reinstate an overturned one",
  input: z.object({ number: rulingNumber, seen: seenOption }),
  access: "judge",
  effect: "change",
  unlisted: true,
  async run({ number, seen }, context) {
    const { rulings } = serverOf(context);
    const book = await requireBookOfGame(context, rulings.require(number).game);
    const confirmed = rulings.revise(number, context.caller.userId, (current) => {
      checkSeen(context, current, seen);
      if (!stands(current)) return { action: "reinstated", reason: null };
      return { action: "confirmed", reason: null, citations: refreshed(book, current.citations) };
    });
    return rulingCard(context, confirmed);
  },
});
