import { z } from "zod";
import { isJudged } from "../../adjudicator/games.js";
import { defineCommand } from "../framework/command.js";
import { bold, code, line, small } from "../framework/view.js";
import { gameInPlay } from "../game-in-play.js";
import { AUTHORITY_LABELS } from "./section-text.js";

export default defineCommand({
  name: "games",
  summary: "List the games and rulebooks that are available here",
  examples: ["/games"],
  input: z.object({}),
  access: "anyone",
  effect: "look-up",
  async run(_, context) {
    const { library } = context.app;
    const { serverId } = context.caller;
    const current = gameInPlay(context).id;
    const games = await Promise.all(
      library.games(serverId).map(async (game) => ({
        id: game.id,
        name: game.name,
        default: game.id === current,
        rulings: isJudged(game.id),
        documents: (await library.editions(game, serverId)).map(({ title, label, authority }) => ({
          title,
          edition: label,
          authority,
        })),
      })),
    );
    const body = games.flatMap(({ id, name, default: isDefault, rulings, documents }) => [
      line(
        bold(name),
        ...(id === name ? [] : [" ", code(id)]),
        isDefault ? " (the default here)" : "",
        rulings ? ": look-ups and rulings" : ": look-ups",
      ),
      ...documents.map(({ title, edition, authority }) =>
        small(`${title} (${edition}): ${AUTHORITY_LABELS[authority]}`),
      ),
    ]);
    const footer =
      "Name a game with any command's game option. Admins: /setup game sets the default, /rulebook add brings a new one.";
    return { result: { games }, view: { title: "Games", body, footer } };
  },
});
