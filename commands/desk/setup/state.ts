import { judgeOf } from "../../../adjudicator/games.js";
import { listed } from "../../../base/phrasing.js";
import { isJudge } from "../../access.js";
import type { Answer, Context } from "../../framework/command.js";
import { bold, line, type Paragraph, type Span, small } from "../../framework/view.js";
import { gameInPlay } from "../../game-in-play.js";
import { chosenGame, type GameChoice, serverOf } from "../place.js";

function whyThisGame({ caller }: Context, choice: GameChoice | undefined): Span[] {
  switch (choice?.source) {
    case "table":
      return ["a table of it is in progress here"];
    case "channel":
      return ["it was set for this channel"];
    case "parent":
      return ["this thread follows ", { mention: "channel", id: caller.parentChannelId ?? "" }];
    case "server":
      return ["it is this server's default"];
    case undefined:
      return ["none has been set"];
  }
}

/** What holds here and why. Every change to the set-up answers with it too, so that an override is seen at once. */
export async function setupState(context: Context, title: string, ...news: Paragraph[]): Promise<Answer> {
  const { settings } = serverOf(context);
  const choice = chosenGame(context);
  const game = gameInPlay(context);
  const role = settings.get("judges");
  const replies = settings.get("replies");
  const offered = (await judgeOf(game.id))?.technology?.expansions ?? [];
  const chosen = settings.expansions(game.id);
  const inPlay = offered.filter(({ id }) => chosen?.includes(id) ?? true);
  const source = (isSet: unknown): string => (isSet ? " (set by an admin)." : " (the default).");
  const expansions = inPlay.length ? listed(inPlay.map(({ name }) => name)) : "none, only the base game";
  const judges: Span[] = role
    ? [{ mention: "role", id: role }, " and whoever has Manage Server."]
    : [`whoever has Manage Server${source(false)}`];
  return {
    result: {
      game: game.id,
      gameSource: choice?.source ?? "default",
      serverGame: settings.get("game") ?? null,
      judgesRole: role ?? null,
      expansions: inPlay.map(({ id }) => id),
      replies: replies ?? "public",
      judge: isJudge(context),
    },
    view: {
      title,
      tone: news.length ? "good" : "plain",
      body: [
        ...news,
        line(bold("Game here: "), `${game.name}, because `, ...whyThisGame(context, choice), "."),
        ...(offered.length ? [line(bold("Expansions: "), expansions, source(chosen))] : []),
        line(bold("Judges: "), ...judges),
        line(bold("Replies to look-ups: "), replies ?? "public", source(replies)),
        ...(news.length ? [] : [small(isJudge(context) ? "You are a judge here." : "You are not a judge here.")]),
      ],
    },
  };
}
