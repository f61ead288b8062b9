import { z } from "zod";
import { counted, listed } from "../../../base/phrasing.js";
import { defineCommand } from "../../framework/command.js";
import { uploadOption } from "../../framework/options.js";
import { line } from "../../framework/view.js";
import { contentsText } from "./contents.js";
import { offThread } from "./off-thread.js";
import { serverOption, targetServer } from "./target.js";
import { MOST_BYTES, overLimit } from "./transfer-limits.js";

export default defineCommand({
  name: "data import",
  summary: "Add the contents of an export to this server; none of its records is overwritten",
  input: z.object({ file: uploadOption.describe("The JSON file that /data export made"), server: serverOption }),
  access: "admin",
  effect: "change",
  private: true,
  slow: true,
  async run({ file, server: id }, context) {
    const server = targetServer(context, id);
    const mostBytes = MOST_BYTES[context.caller.operator ? "terminal" : "discord"];
    if (file.size > mostBytes) throw overLimit(file, mostBytes);
    const offered = { name: file.name, bytes: await file.read(mostBytes), mostBytes };
    const imported = await offThread(context.app, "import", server.id, offered);
    const { added, kept, renumbered, foreignRole, foreignChannels, lostPins } = imported;
    const notes = [
      contentsText(kept) && `Already here, and left as this server had them: ${contentsText(kept)}.`,
      renumbered > 0 && `${counted(renumbered, "record")} got a new number, since the old one had been used here.`,
      foreignRole && "The judges' role is the other server's, so it was not set. Choose one with /setup judges.",
      foreignChannels &&
        "Tables and channels' games belong to the other server's channels. They are kept, but have no effect here.",
      lostPins.length > 0 &&
        `Not pinned, since this bot lacks the edition: ${listed(lostPins.map(({ document, edition }) => `${document} (${edition})`))}.`,
    ].flatMap((note) => note || []);
    return {
      result: { added, kept, renumbered, notes },
      view: {
        title: "Imported",
        tone: "good",
        body: [line(`Added ${contentsText(added) || "nothing"}.`), ...notes.map((note) => line(note))],
      },
    };
  },
});
