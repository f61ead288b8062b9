import { z } from "zod";
import { ask, notUnderstood } from "../../adjudicator/ask.js";
import { judgeOf } from "../../adjudicator/games.js";
import { type Context, defineCommand } from "../framework/command.js";
import { bookInPlay, gameOption, suggestGames, surroundingsOf } from "../game-in-play.js";
import { type Hearing, rulingAnswer } from "./ruling-answer.js";

export async function hear(question: string, game: string | undefined, context: Context): Promise<Hearing> {
  const book = await bookInPlay(context, game);
  const judge = await judgeOf(book.game.id);
  const ruling = judge
    ? ask(judge, question, surroundingsOf(context, book.game))
    : notUnderstood(`I can look up the rules of ${book.game.name}, but not rule on them.`);
  return { context, book, judge, ruling, question };
}

export default defineCommand({
  name: "ask",
  summary: "Get a ruling on a question in your own words",
  input: z.object({
    question: z.string().trim().min(1).max(6000).describe("The question, with the facts that bear on it"),
    game: gameOption,
  }),
  access: "anyone",
  effect: "look-up",
  repeatable: true,
  suggest: { game: suggestGames },
  async run({ question, game }, context) {
    return rulingAnswer(await hear(question, game, context));
  },
});
