import { z } from "zod";
import { counted, listed } from "../../../base/phrasing.js";
import { mergeRecords } from "../../../community/archive.js";
import { type Edition, visibleEditions } from "../../../rules-index/store/editions.js";
import { type Books, importBooks } from "../../../rules-index/store/server-books.js";
import type { Database } from "../../../storage/database.js";
import { defineCommand } from "../../framework/command.js";
import { uploadOption } from "../../framework/options.js";
import { line } from "../../framework/view.js";
import { contentsText } from "./contents.js";
import { readExport } from "./export-file.js";
import { serverOption, targetServer } from "./target.js";

/** Leaves out the documents that the server has already: an old export must not put an old edition back on show. */
function newBooks(database: Database, serverId: string, { editions, pins }: Books): Books {
  const visible = visibleEditions(database, serverId);
  const notAmong =
    (present: Edition[]) =>
    ({ game, document }: Books["pins"][number]): boolean =>
      !present.some((edition) => edition.game === game && edition.name.toLowerCase() === document.toLowerCase());
  return {
    editions: editions.filter(
      notAmong(visible.filter(({ owner, status }) => owner === serverId && status !== "draft")),
    ),
    pins: pins.filter(notAmong(visible.filter(({ pinned }) => pinned))),
  };
}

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
    const { books: offered, ...records } = await readExport(file, context.caller.operator);
    const { database } = context.app;
    const books = newBooks(database, server.id, offered);
    const { report, lostPins } = database.transaction(() => ({
      report: mergeRecords(server, records),
      lostPins: importBooks(database, server.id, books),
    }));
    const { added, renumbered, foreignRole } = report;
    const kept = {
      ...report.kept,
      editions: offered.editions.length - books.editions.length,
      pins: offered.pins.length - books.pins.length,
    };
    const all = { ...added, editions: books.editions.length, pins: books.pins.length - lostPins.length };
    const elsewhere = records.server !== server.id;
    const placed = records.tables.length > 0 || records.settings.some(({ name, scope }) => name === "game" && scope);
    const notes = [
      contentsText(kept) && `Already here, and left as this server had them: ${contentsText(kept)}.`,
      renumbered > 0 && `${counted(renumbered, "record")} got a new number, since the old one had been used here.`,
      foreignRole && "The judges' role is the other server's, so it was not set. Choose one with /setup judges.",
      elsewhere &&
        placed &&
        "Tables and channels' games belong to the other server's channels. They are kept, but have no effect here.",
      lostPins.length > 0 &&
        `Not pinned, since this bot lacks the edition: ${listed(lostPins.map(({ document, edition }) => `${document} (${edition})`))}.`,
    ].flatMap((note) => note || []);
    return {
      result: { added: all, kept, renumbered, notes },
      view: {
        title: "Imported",
        tone: "good",
        body: [line(`Added ${contentsText(all) || "nothing"}.`), ...notes.map((note) => line(note))],
      },
    };
  },
});
