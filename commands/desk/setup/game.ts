import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { line } from "../../framework/view.js";
import { gameInPlay, suggestGames } from "../../game-in-play.js";
import { serverOf } from "../place.js";
import { setupState } from "./state.js";

export default defineCommand({
  name: "setup game",
  summary: "Choose the game that commands use when none is named",
  input: z.object({
    game: z.string().trim().min(1).max(200).describe("One of those that /games lists"),
    here: z.boolean().default(false).describe("For this channel and its threads only"),
  }),
  access: "admin",
  effect: "change",
  suggest: { game: suggestGames },
  run({ game: typed, here }, context) {
    const game = gameInPlay(context, typed);
    serverOf(context).settings.set("game", game.id, here ? context.caller.channelId : "");
    const place = context.caller.parentChannelId ? "this thread" : "this channel and its threads";
    return setupState(
      context,
      "Game set",
      line(`${game.name} is now the default for ${here ? place : "this server"}.`),
    );
  },
});
