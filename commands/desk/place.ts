import { Failure } from "../../base/failure.js";
import type { Server } from "../../community/community.js";
import type { Game } from "../../rules-index/library/book.js";
import type { Context } from "../framework/command.js";

/** Undefined in a direct message. */
export function serverHere({ app, caller }: Context): Server | undefined {
  return caller.serverId === null ? undefined : app.community.of(caller.serverId);
}

/** The only way that a command reaches a server's records: by where it was called, never by an id that it was given. */
export function serverOf(context: Context): Server {
  const server = serverHere(context);
  if (server) return server;
  throw new Failure("server-only", "This works only inside a server.");
}

export interface GameChoice {
  game: Game;
  source: "table" | "channel" | "parent" | "server";
}

/** The game that was chosen for this place, if any was; the nearest choice wins, unless its book has been removed. */
export function chosenGame(context: Context): GameChoice | undefined {
  const server = serverHere(context);
  const { channelId, parentChannelId } = context.caller;
  const choices = [
    ["table", server?.tables.at(channelId)?.game],
    ["channel", server?.settings.get("game", channelId)],
    ["parent", parentChannelId ? server?.settings.get("game", parentChannelId) : undefined],
    ["server", server?.settings.get("game")],
  ] as const;
  for (const [source, id] of choices) {
    const game = id && context.app.library.findGame(id, context.caller.serverId);
    if (game) return { source, game };
  }
  return undefined;
}
