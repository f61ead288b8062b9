import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { line } from "../../framework/view.js";
import { serverOf } from "../place.js";
import { tableGame } from "../table/table-game.js";
import { setupState } from "./state.js";

export default defineCommand({
  name: "setup reset",
  summary: "Take back one setting",
  examples: ["/setup reset game-here"],
  input: z.object({
    setting: z
      .enum(["game", "game-here", "judges", "expansions", "replies"])
      .describe("Which one; game-here is this channel's own game"),
  }),
  access: "admin",
  effect: "change",
  async run({ setting }, context) {
    const { settings } = serverOf(context);
    const cleared =
      setting === "game-here"
        ? settings.clear("game", context.caller.channelId)
        : settings.clear(setting, setting === "expansions" ? (await tableGame(context)).game.id : "");
    return cleared
      ? setupState(context, "Setting reset", line(`The ${setting} setting has been taken back.`))
      : setupState(context, "Nothing to reset", line(`The ${setting} setting had not been set.`));
  },
});
