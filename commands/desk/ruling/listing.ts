import type { Precedent } from "../../../community/rulings.js";
import type { Answer, Context } from "../../framework/command.js";
import { booksOfGames } from "../citations.js";
import { precedentJson, rulingMenu, rulingSummary } from "./summary.js";

const ANSWER_LENGTH = 200;

export async function rulingListing(context: Context, title: string, rulings: Precedent[]): Promise<Answer> {
  const books = await booksOfGames(
    context,
    rulings.map(({ game }) => game),
  );
  const games = [...books].map(([id, book]) => book?.game.name ?? id);
  return {
    result: { rulings: rulings.map((ruling) => precedentJson(books.get(ruling.game), ruling)) },
    view: {
      title,
      body: rulings.flatMap((ruling) => rulingSummary(books.get(ruling.game), ruling, ANSWER_LENGTH)),
      footer: `${games.join(", ")}: judges' rulings on this server, not rules`,
      controls: rulingMenu(rulings),
    },
  };
}
