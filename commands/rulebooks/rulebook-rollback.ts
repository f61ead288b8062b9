import { z } from "zod";
import { type Edition, editionBefore } from "../../rules-index/store/editions.js";
import { withdraw } from "../../rules-index/store/manage.js";
import { defineCommand } from "../framework/command.js";
import { bold, button, call, line } from "../framework/view.js";
import { gameOption, suggestGames } from "../game-in-play.js";
import { documentOption, mayManage, requireDocument, suggestDocuments } from "./options.js";

function latestOf(history: readonly Edition[]): Edition | undefined {
  return history.findLast(({ status }) => status === "live");
}

export default defineCommand({
  name: "rulebook rollback",
  summary: "Go back to the edition before the one that this server last published",
  input: z.object({ document: documentOption, game: gameOption }),
  access: "admin",
  effect: "change",
  suggest: { document: suggestDocuments, game: suggestGames },
  run({ document, game }, context) {
    const canRollBack = (history: readonly Edition[]): boolean => {
      const latest = latestOf(history);
      return latest !== undefined && mayManage(context, latest) && editionBefore(history, latest) !== undefined;
    };
    const lack =
      "Only this server's own upload can be rolled back, and only to an earlier edition. See /rulebook pin and /rulebook remove.";
    const history = requireDocument(context, { game, document }, canRollBack, lack);
    const latest = latestOf(history) as Edition;
    const before = editionBefore(history, latest) as Edition;
    withdraw(context.app.database, latest);
    return {
      result: { game: latest.game, document: latest.name, edition: before.label, rolledBack: latest.label },
      view: {
        title: "Rolled back",
        tone: "good",
        body: [line(bold(before.title), ` is back at ${before.label}. ${latest.label} is kept, but out of use.`)],
        controls: [button("Undo", call("rulebook publish", { drafts: String(latest.id) }))],
      },
    };
  },
});
