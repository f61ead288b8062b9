import { z } from "zod";
import type { Surroundings } from "../adjudicator/core/surroundings.js";
import { nameKey } from "../base/fold.js";
import type { Book, Game } from "../rules-index/library/book.js";
import { LABEL_BREAK } from "../rules-index/library/resolve.js";
import { chosenGame, glanceHere, serverHere } from "./desk/place.js";
import type { Context, Suggest } from "./framework/command.js";
import { MOST_CHOICES } from "./framework/view.js";

export const gameOption = z.string().trim().max(200).optional().describe("Which game, if not this channel's");

/** The game that was named, or else the one that is played here. */
export function gameInPlay(context: Context, named?: unknown): Game {
  const { library } = context.app;
  if (typeof named === "string" && named) return library.requireGame(named, context.caller.serverId);
  return chosenGame(context)?.game ?? library.defaultGame;
}

const heldBooks = new WeakMap<Context, Book>();

/** Keeps a call to one book, even if another is published while it runs. */
export function holdBook(context: Context, book: Book): void {
  heldBooks.set(context, book);
}

export async function bookInPlay(context: Context, named?: unknown): Promise<Book> {
  const game = gameInPlay(context, named);
  const held = heldBooks.get(context);
  return held?.game.id === game.id ? held : context.app.library.book(game, context.caller.serverId);
}

/** The expansions and the table that hold where the call was made. */
export function surroundingsOf(context: Context, game: Game): Surroundings {
  const [server, glance] = [serverHere(context), glanceHere(context)];
  const expansions = glance?.choseExpansions ? server?.settings.expansions(game.id) : undefined;
  const table = glance?.tableGame ? server?.tables.at(context.caller.channelId) : undefined;
  if (table?.game !== game.id) return { expansions };
  const own = table.seats.find(({ userId }) => userId === context.caller.userId);
  return { expansions, table: { own, others: table.seats.filter((seat) => seat !== own) } };
}

export const suggestGames: Suggest = (typed, { app, caller }) =>
  app.library
    .games(caller.serverId)
    .filter(({ id, name, otherNames }) =>
      [id, name, ...otherNames].some((known) => nameKey(known).includes(nameKey(typed))),
    )
    .slice(0, MOST_CHOICES)
    .map(({ id, name }) => ({ label: id === name ? id : id + LABEL_BREAK + name, value: id }));
