import { type MergeReport, mergeRecords } from "../../../community/archive.js";
import { Community } from "../../../community/community.js";
import { type Edition, visibleEditions } from "../../../rules-index/store/editions.js";
import { type Books, importBooks } from "../../../rules-index/store/server-books.js";
import type { Database } from "../../../storage/database.js";
import type { Contents } from "./contents.js";
import { type Offered, readExport } from "./export-file.js";
import { checkTableNames } from "./table-names.js";

interface Imported extends MergeReport {
  added: Contents;
  kept: Contents;
  /** The file has tables or games for channels of another server. */
  foreignChannels: boolean;
  lostPins: Books["pins"];
}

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

export async function importFile(database: Database, serverId: string, file: Offered): Promise<Imported> {
  const { books: offered, ...records } = readExport(file);
  await checkTableNames(file, records.tables);
  const placed = records.tables.length > 0 || records.settings.some(({ name, scope }) => name === "game" && scope);
  return database.transaction(() => {
    const books = newBooks(database, serverId, offered);
    const report = mergeRecords(new Community(database).of(serverId), records);
    const lostPins = importBooks(database, serverId, books);
    return {
      ...report,
      added: { ...report.added, editions: books.editions.length, pins: books.pins.length - lostPins.length },
      kept: {
        ...report.kept,
        editions: offered.editions.length - books.editions.length,
        pins: offered.pins.length - books.pins.length,
      },
      foreignChannels: placed && records.server !== serverId,
      lostPins,
    };
  });
}
