import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { changeTable } from "./change.js";
import { checkPlayerOrJudge, inProgress } from "./seats.js";

export default defineCommand({
  name: "table end",
  summary: "End this channel's game and clear its seats",
  input: z.object({}),
  access: "member",
  effect: "change",
  run: (_, context) =>
    changeTable(context, (table) => {
      checkPlayerOrJudge(context, inProgress(table));
      return { seats: [], summary: "The game ended, and its seats were cleared." };
    }),
});
