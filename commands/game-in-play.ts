import { z } from "zod";
import type { Surroundings } from "../adjudicator/core/surroundings.js";
import { nameKey } from "../base/fold.js";
import type { Book, Game } from "../rules-index/library/book.js";
import { LABEL_BREAK } from "../rules-index/library/resolve.js";
import type { Context, Suggest } from "./framework/command.js";

export const gameOption = z.string().trim().max(200).optional().describe("Which game, if not this channel's");

/** The game that was named, or else the one that is played here. */
export function gameInPlay({ app, caller }: Context, named?: unknown): Game {
  return typeof named === "string" && named ? app.library.requireGame(named, caller.serverId) : app.library.defaultGame;
}

export function bookInPlay(context: Context, named?: unknown): Promise<Book> {
  return context.app.library.book(gameInPlay(context, named), context.caller.serverId);
}

/** The expansions and the table that hold where the call was made. */
export function surroundingsOf(_context: Context, _game: Game): Surroundings {
  return {};
}

export const suggestGames: Suggest = (typed, { app, caller }) =>
  app.library
    .games(caller.serverId)
    .filter(({ id, name, otherNames }) =>
      [id, name, ...otherNames].some((known) => nameKey(known).includes(nameKey(typed))),
    )
    .slice(0, 25)
    .map(({ id, name }) => ({ label: id === name ? id : id + LABEL_BREAK + name, value: id }));
