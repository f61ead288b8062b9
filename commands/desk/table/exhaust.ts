import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { listed } from "../../../base/phrasing.js";
import { defineCommand } from "../../framework/command.js";
import { changeSeat, heldCards } from "./change.js";
import { namesOption, readiedOf, seatOption, suggestHeld, suggestSeats, without } from "./seats.js";

export default defineCommand({
  name: "table exhaust",
  summary: "Mark planets or cards of your seat as exhausted",
  input: z.object({ cards: namesOption.describe("What to exhaust, with commas between"), seat: seatOption }),
  access: "member",
  effect: "change",
  suggest: {
    cards: suggestHeld((seat, { judge }) => readiedOf(seat).filter((name) => judge.canExhaust(name))),
    seat: suggestSeats,
  },
  run: ({ cards, seat: named }, context) =>
    changeSeat(context, named, (seat, game) => {
      const names = heldCards(game, seat, cards);
      const never = names.find((name) => !game.judge.canExhaust(name));
      if (never) throw new Failure("not-exhaustible", `${never} is never exhausted, so nothing was changed.`);
      const [spent] = without(names, readiedOf(seat));
      if (spent) throw new Failure("already-exhausted", `${spent} is already exhausted, so nothing was changed.`);
      return {
        seat: { ...seat, exhausted: [...seat.exhausted, ...names] },
        summary: `${seat.faction} exhausted ${listed(names)}.`,
      };
    }),
});
