import { Failure } from "../../base/failure.js";
import type { Server } from "../../community/community.js";
import type { Glance } from "../../community/glance.js";
import type { Game } from "../../rules-index/library/book.js";
import type { Context } from "../framework/command.js";

const servers = new WeakMap<Context, Server>();

/** Undefined in a direct message. */
export function serverHere(context: Context): Server | undefined {
  const { app, caller } = context;
  if (caller.serverId === null) return undefined;
  const server = servers.get(context) ?? app.community.of(caller.serverId);
  servers.set(context, server);
  return server;
}

export function glanceHere(context: Context): Glance | undefined {
  return serverHere(context)?.glance(context.caller.channelId, context.caller.parentChannelId);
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
  const glance = glanceHere(context);
  const choices = [
    ["table", glance?.tableGame],
    ["channel", glance?.channelGame],
    ["parent", glance?.parentGame],
    ["server", glance?.serverGame],
  ] as const;
  for (const [source, id] of choices) {
    const game = id && context.app.library.findGame(id, context.caller.serverId);
    if (game) return { source, game };
  }
  return undefined;
}
