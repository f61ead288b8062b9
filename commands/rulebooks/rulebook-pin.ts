import { z } from "zod";
import { pin } from "../../rules-index/store/manage.js";
import { defineCommand } from "../framework/command.js";
import { bold, line } from "../framework/view.js";
import { gameOption, suggestGames } from "../game-in-play.js";
import {
  documentOption,
  editionOption,
  requireDocument,
  requireEdition,
  suggestDocuments,
  suggestEditions,
} from "./options.js";

export default defineCommand({
  name: "rulebook pin",
  summary: "Keep this server on one edition of a rulebook, or let it follow the latest again",
  input: z.object({
    edition: editionOption.describe("The edition to stay on; leave it out to follow the latest"),
    document: documentOption,
    game: gameOption,
  }),
  access: "admin",
  effect: "change",
  suggest: { edition: suggestEditions, document: suggestDocuments, game: suggestGames },
  run({ edition: typed, document, game }, context) {
    const lack = "Only an imported or uploaded rulebook has editions to pin. /rulebook list shows them.";
    const history = requireDocument(context, { game, document }, () => true, lack);
    const live = history.filter(({ status }) => status === "live");
    const edition = typed && typed.toLowerCase() !== "latest" ? requireEdition(live, typed) : undefined;
    pin(context.app.database, context.caller.serverId as string, history, edition);
    const [{ title, name, game: id }] = history;
    return {
      result: { game: id, document: name, pinned: edition?.label ?? null },
      view: {
        title: edition ? "Pinned" : "Unpinned",
        tone: "good",
        body: [
          line(
            bold(title),
            edition
              ? ` stays at ${edition.label} on this server, whatever is imported later.`
              : " follows its latest edition on this server.",
          ),
        ],
      },
    };
  },
});
