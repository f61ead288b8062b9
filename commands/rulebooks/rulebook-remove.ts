import { z } from "zod";
import { counted } from "../../base/phrasing.js";
import type { Edition } from "../../rules-index/store/editions.js";
import { deleteEditions } from "../../rules-index/store/manage.js";
import { defineCommand } from "../framework/command.js";
import { bold, button, call, line } from "../framework/view.js";
import { gameOption, suggestGames } from "../game-in-play.js";
import {
  documentOption,
  editionOption,
  mayManage,
  requireDocument,
  requireEdition,
  suggestDocuments,
  suggestEditions,
} from "./options.js";

export default defineCommand({
  name: "rulebook remove",
  summary: "Delete one of this server's rulebooks, or one edition of it",
  input: z.object({
    document: documentOption,
    game: gameOption,
    edition: editionOption.describe("Only this edition"),
    confirm: z.boolean().default(false).describe("Delete without being asked again"),
  }),
  access: "admin",
  effect: "change",
  private: true,
  suggest: { document: suggestDocuments, game: suggestGames, edition: suggestEditions },
  run({ document, game, edition, confirm }, context) {
    const ownOf = (history: readonly Edition[]): Edition[] => history.filter((other) => mayManage(context, other));
    const lack = "A server can remove only the rulebooks that it uploaded. /rulebook list shows them.";
    const history = requireDocument(context, { game, document }, (found) => ownOf(found).length > 0, lack);
    const doomed = edition ? [requireEdition(ownOf(history), edition)] : ownOf(history);
    const [{ name, title, game: id }] = history;
    const what = [bold(title), ` (${edition ? doomed[0]?.label : counted(doomed.length, "edition")})`];
    if (confirm) {
      deleteEditions(context.app.database, doomed);
      return {
        result: { removed: doomed.length },
        view: { title: "Removed", body: [line(...what, " has been deleted.")] },
      };
    }
    const again = call("rulebook remove", {
      document: name,
      game: id,
      edition: edition && doomed[0]?.label,
      confirm: true,
    });
    return {
      result: { removed: 0 },
      view: {
        title: "Remove this rulebook?",
        tone: "caution",
        body: [
          line("Confirm to delete ", ...what, " for good. Rulings and house rules keep the words that they cited."),
        ],
        controls: [button("Remove", again, { emphasis: "danger" }), button("Keep it", call("rulebook list"))],
      },
    };
  },
});
