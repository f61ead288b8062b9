import { z } from "zod";
import { formatBytes } from "../../rules-index/limits.js";
import { EVERYONE, editionInUse } from "../../rules-index/store/editions.js";
import { SERVER_QUOTA } from "../../rules-index/store/quota.js";
import { defineCommand } from "../framework/command.js";
import { bold, line, small } from "../framework/view.js";
import type { History } from "./options.js";

export default defineCommand({
  name: "rulebook list",
  summary: "List the imported and uploaded rulebooks, with their editions",
  examples: ["/rulebook list"],
  input: z.object({}),
  access: "member",
  effect: "look-up",
  run(_, { app, caller }) {
    const histories = app.library.history.documents(caller.serverId) as History[];
    const documents = histories.map((history) => ({
      game: history[0].game,
      name: history[0].name,
      title: (editionInUse(history) ?? history[0]).title,
      editions: history.map((edition) => ({
        edition: edition.label,
        importedAt: edition.importedAt,
        inUse: edition === editionInUse(history),
        pinned: edition.pinned === 1,
        rolledBack: edition.status === "withdrawn",
        shared: edition.owner === EVERYONE,
      })),
    }));
    const body = documents.flatMap(({ game, name, title, editions }) => [
      line(bold(title), ` (game ${game}${name === title ? "" : `, document ${name}`})`),
      ...editions.toReversed().map(({ edition, importedAt, inUse, pinned, rolledBack, shared }) => {
        const marks = [
          inUse && "in use",
          pinned && "pinned",
          rolledBack && "rolled back",
          shared && "from the operator",
        ];
        return small(
          `${edition}, added `,
          { date: importedAt },
          marks.map((mark) => (mark ? `, ${mark}` : "")).join(""),
        );
      }),
    ]);
    const bytes = histories
      .flat()
      .reduce((sum, edition) => sum + (edition.owner === caller.serverId ? edition.bytes : 0), 0);
    return {
      result: { documents, bytes },
      view: {
        title: "Rulebooks",
        body: body.length
          ? body
          : [line("There are only the bundled games so far. An admin can upload a book with /rulebook add.")],
        footer: `This server's uploads take ${formatBytes(bytes)} of ${formatBytes(SERVER_QUOTA.bytes)}.`,
      },
    };
  },
});
