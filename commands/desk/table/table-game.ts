import type { Surroundings } from "../../../adjudicator/core/surroundings.js";
import type { TechnologyJudge, ThingKind } from "../../../adjudicator/core/technology-judge.js";
import { judgeOf } from "../../../adjudicator/games.js";
import { Failure } from "../../../base/failure.js";
import type { Game } from "../../../rules-index/library/book.js";
import type { Context, Suggest } from "../../framework/command.js";
import { gameInPlay, surroundingsOf } from "../../game-in-play.js";
import { completeList } from "../name-lists.js";

export interface TableGame {
  game: Game;
  judge: TechnologyJudge;
  surroundings: Surroundings;
}

/** The game that a table here is of: the one in play if it has tables, and otherwise the bot's default. */
export async function tableGame(context: Context): Promise<TableGame> {
  const inPlay = gameInPlay(context);
  for (const game of [inPlay, context.app.library.defaultGame]) {
    const judge = (await judgeOf(game.id))?.technology;
    if (judge) return { game, judge, surroundings: surroundingsOf(context, game) };
  }
  throw new Failure("not-found", `${inPlay.name} has no tables or expansions to keep track of.`);
}

export function suggestThings(kind: ThingKind): Suggest {
  return async (typed, context) => {
    const { judge, surroundings } = await tableGame(context);
    const { expansions } = surroundings;
    return completeList(typed, (last) => judge.suggest([kind], last, { expansions }));
  };
}
