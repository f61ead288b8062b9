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

/**
 * Indexes the default game and loads its search and its judge, so that no first question spends its three seconds on
 * that. Other games wait until they are asked about. Whatever fails here fails again, and is reported, on use.
 */
export async function warmUp(app: App): Promise<void> {
  await dispatch("ask", { question: "Who goes first?" }, { app, caller: NOBODY });
}
