import type { App } from "../commands/app.js";
import { dispatch } from "../commands/dispatch.js";
import type { Caller } from "../commands/framework/command.js";

const NOBODY: Caller = {
  userId: "0",
  serverId: null,
  channelId: "0",
  parentChannelId: null,
  roleIds: [],
  managesServer: false,
  operator: false,
};

/** The bundled games, which come first. Imported ones wait until they are asked about, since there may be many. */
const WARMED_GAMES = 3;

/**
 * Indexes games and loads their search and their judges, so that no first question spends its three seconds on that.
 * Whatever fails here fails again, and is reported, on use.
 */
export async function warmUp(app: App): Promise<void> {
  for (const { id } of app.library.games(null).slice(0, WARMED_GAMES)) {
    await dispatch("ask", { question: "Who goes first?", game: id }, { app, caller: NOBODY });
  }
}
