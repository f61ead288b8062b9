import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { bookInPlay, gameOption, suggestGames } from "../../game-in-play.js";
import { serverOf } from "../place.js";
import { rulingCard } from "./card.js";
import { citedRules, rulesOption, suggestRules } from "./cited-rules.js";
import { answerOption, questionOption } from "./options.js";

export default defineCommand({
  name: "ruling add",
  summary: "Record a ruling, so that it is shown when the question comes up again",
  input: z.object({
    question: questionOption.describe("The question, in the words that players would ask it"),
    answer: answerOption.describe("Your ruling"),
    rules: rulesOption.describe("The rules that it rests on, such as 90.12, 90.13"),
    game: gameOption,
  }),
  access: "judge",
  effect: "change",
  suggest: { rules: suggestRules, game: suggestGames },
  async run({ question, answer, rules, game }, context) {
    const book = await bookInPlay(context, game);
    const wording = { question, answer, citations: await citedRules(book, rules) };
    return rulingCard(context, serverOf(context).rulings.add(book.game.id, wording, context.caller.userId));
  },
});
