import type { Caller } from "../commands/framework/command.js";

/** The terminal is one server of its own, whose one member is its judge and admin. No Discord id is a word. */
export const LOCAL_CALLER: Caller = {
  userId: "local",
  serverId: "local",
  channelId: "local",
  parentChannelId: null,
  roleIds: [],
  managesServer: true,
  operator: true,
};
