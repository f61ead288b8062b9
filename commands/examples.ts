import type { Command, Context } from "./framework/command.js";
import { gameInPlay } from "./game-in-play.js";

/** Lines that work as they stand where the call was made: the game in play's first, then the other games'. */
export function examplesOf(command: Command, context: Context): string[] {
  const inPlay = gameInPlay(context);
  const others = context.app.library.games(context.caller.serverId).filter(({ id }) => id !== inPlay.id);
  const own = ({ examples }: typeof inPlay): string[] =>
    examples.filter((example) => `${example} `.startsWith(`/${command.name} `));
  return [
    ...own(inPlay),
    ...others.flatMap((game) =>
      own(game)
        .slice(0, 1)
        .map((example) => `${example} game:${game.id}`),
    ),
    ...(command.examples ?? []),
  ];
}
