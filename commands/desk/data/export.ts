import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { visibleEditions } from "../../../rules-index/store/editions.js";
import { defineCommand } from "../../framework/command.js";
import { line, small } from "../../framework/view.js";
import { contentsOf, contentsText } from "./contents.js";
import { offThread } from "./off-thread.js";
import { serverOption, targetServer } from "./target.js";
import { MOST_BYTES, SENDABLE_BYTES } from "./transfer-limits.js";

function tooLarge(serverId: string): Failure {
  return new Failure(
    "too-large",
    `The export is too large to send through Discord. The bot's operator can make it with: tablejudge data export --server ${serverId}`,
  );
}

export default defineCommand({
  name: "data export",
  summary: "Download everything that this server has stored as JSON, and its rulings as Markdown",
  input: z.object({ server: serverOption }),
  access: "admin",
  effect: "look-up",
  private: true,
  slow: true,
  async run({ server: id }, context) {
    const server = targetServer(context, id);
    const contents = contentsOf(context.app, server);
    const toDiscord = !context.caller.operator;
    const books = visibleEditions(context.app.database, server.id).filter(
      ({ owner, status }) => owner === server.id && status !== "draft",
    );
    if (toDiscord && books.reduce((sum, { bytes }) => sum + bytes, 0) > MOST_BYTES.discord) throw tooLarge(server.id);
    const files = await offThread(context.app, "export", server.id, { mayPack: toDiscord });
    if (toDiscord && files.some(({ bytes }) => bytes.length > SENDABLE_BYTES)) throw tooLarge(server.id);
    return {
      result: { exported: contents },
      view: {
        title: "This server's data",
        tone: "good",
        body: [
          line(
            `The JSON file holds ${contentsText(contents) || "nothing yet"}. /data import reads it, here or elsewhere.`,
          ),
          small("Both files hold members' ids and words, so keep them as you would the server's own records."),
        ],
        files,
      },
    };
  },
});
