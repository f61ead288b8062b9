import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { listed } from "../../../base/phrasing.js";
import { type Answer, type Context, defineCommand } from "../../framework/command.js";
import { checkUnchanged, seenOption } from "../stamps.js";
import { changeSeat, changeTable, heldCards } from "./change.js";
import {
  checkPlayerOrJudge,
  inProgress,
  namesOption,
  seatOption,
  suggestHeld,
  suggestSeats,
  without,
} from "./seats.js";

function readyEveryone(context: Context, seen: string | undefined): Promise<Answer> {
  return changeTable(context, (current) => {
    const table = inProgress(current);
    checkPlayerOrJudge(context, table);
    checkUnchanged(context, table.moveId, seen, "/table show has the table as it is now.");
    if (table.seats.every(({ exhausted }) => !exhausted.length))
      throw new Failure("not-exhausted", "Nothing at this table is exhausted.");
    return {
      seats: table.seats.map((seat) => ({ ...seat, exhausted: [] })),
      summary: "Every seat readied everything.",
    };
  });
}

export default defineCommand({
  name: "table ready",
  summary: "Ready everything of your seat, some cards of it, or the whole table",
  input: z.object({
    cards: namesOption.optional().describe("What to ready, if not everything"),
    everyone: z.boolean().default(false).describe("Ready everything of every seat, as at the end of a round"),
    seat: seatOption,
    seen: seenOption,
  }),
  access: "member",
  effect: "change",
  suggest: { cards: suggestHeld(({ exhausted }) => exhausted), seat: suggestSeats },
  run({ cards, everyone, seat: named, seen }, context) {
    if (everyone && (cards || named))
      throw new Failure("usage", "The everyone option readies the whole table, so it takes no cards or seat.");
    if (everyone) return readyEveryone(context, seen);
    return changeSeat(context, named, (seat, game) => {
      const names = cards ? heldCards(game, seat, cards) : seat.exhausted;
      const [readied] = without(names, seat.exhausted);
      if (readied || !names.length) {
        throw new Failure(
          "not-exhausted",
          readied ? `${readied} is not exhausted.` : `Nothing of ${seat.faction} is exhausted.`,
        );
      }
      return {
        seat: { ...seat, exhausted: without(seat.exhausted, names) },
        summary: `${seat.faction} readied ${listed(names)}.`,
      };
    });
  },
});
