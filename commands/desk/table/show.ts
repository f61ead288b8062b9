import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { serverOf } from "../place.js";
import { tableOverview } from "./overview.js";
import { checkPlayerOrJudge, inProgress } from "./seats.js";

export default defineCommand({
  name: "table show",
  summary: "Show the seats of this channel's game",
  input: z.object({}),
  access: "member",
  effect: "look-up",
  run(_, context) {
    const table = inProgress(serverOf(context).tables.at(context.caller.channelId));
    checkPlayerOrJudge(context, table);
    return tableOverview(context, table, "The table");
  },
});
