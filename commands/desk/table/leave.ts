import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { changeTable } from "./change.js";
import { inProgress, seatOption, seatToChange, suggestSeats } from "./seats.js";

export default defineCommand({
  name: "table leave",
  summary: "Take your seat out of this channel's game",
  input: z.object({ seat: seatOption }),
  access: "member",
  effect: "change",
  suggest: { seat: suggestSeats },
  run: ({ seat: named }, context) =>
    changeTable(context, (current, game) => {
      const table = inProgress(current);
      const seat = seatToChange(context, game, table, named);
      return { seats: table.seats.filter((other) => other !== seat), summary: `${seat.faction} left the table.` };
    }),
});
