import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { checkUnchanged, seenOption } from "../stamps.js";
import { changeSeat } from "./change.js";
import { seatVersion } from "./seat-text.js";
import { namesOption, seatOption } from "./seats.js";
import { withStartingChoice } from "./starting.js";

export default defineCommand({
  name: "table-start",
  summary: "Choose a seat's starting technologies",
  input: z.object({ technologies: namesOption, seat: seatOption, seen: seenOption }),
  access: "member",
  effect: "change",
  unlisted: true,
  run: ({ technologies, seat: named, seen }, context) =>
    changeSeat(context, named, (seat, game) => {
      checkUnchanged(context, seatVersion(context, seat), seen, "/table show has the table as it is now.");
      return {
        seat: withStartingChoice(game, seat, technologies),
        summary: `${seat.faction} chose its starting technologies.`,
      };
    }),
});
