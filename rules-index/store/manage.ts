import type { Database } from "../../storage/database.js";
import type { ParsedSection } from "../document.js";
import { type Edition, filesOfEdition } from "./editions.js";
import { type NewEdition, replaceEdition, saveDraft } from "./save.js";

/** How long a preview can wait to be published. */
export const DRAFT_HOURS = 24;

export function deleteEditions(database: Database, editions: readonly Pick<Edition, "id" | "documentId">[]): void {
  database.transaction(() => {
    for (const { id, documentId } of editions) {
      database.run("DELETE FROM editions WHERE id = ?", id);
      database.run(
        "DELETE FROM documents WHERE id = ? AND NOT EXISTS (SELECT 1 FROM editions WHERE document_id = documents.id)",
        documentId,
      );
    }
  });
}

/** Takes an edition out of use but keeps it, so that a roll-back can be undone. */
export function withdraw(database: Database, edition: Pick<Edition, "id">): void {
  database.transaction(() => {
    database.run("UPDATE editions SET status = 'withdrawn' WHERE id = ?", edition.id);
    database.run("DELETE FROM edition_pins WHERE edition_id = ?", edition.id);
  });
}

/** Holds a server to one edition of a document; with none, it follows the latest again. */
export function pin(
  database: Database,
  serverId: string,
  history: readonly Edition[],
  edition: Edition | undefined,
): void {
  database.transaction(() => {
    for (const { id } of history)
      database.run("DELETE FROM edition_pins WHERE edition_id = ? AND server_id = ?", id, serverId);
    if (edition) database.run("INSERT INTO edition_pins (edition_id, server_id) VALUES (?, ?)", edition.id, serverId);
  });
}

export function dropLapsedDrafts(database: Database): void {
  deleteEditions(
    database,
    database.all(
      "SELECT id, document_id AS documentId FROM editions WHERE status = 'draft' AND imported_at < ?",
      new Date(Date.now() - DRAFT_HOURS * 3_600_000).toISOString(),
    ),
  );
}

export function ownersOfBooks(database: Database): string[] {
  return database.all<{ owner: string }>("SELECT DISTINCT owner FROM documents").map(({ owner }) => owner);
}

/** Gives an edition freshly parsed sections, in its old place. It gets a new id, since editions never change. */
export function rebuild(database: Database, edition: Edition, sections: readonly ParsedSection[]): void {
  const kept: NewEdition = {
    ...edition,
    bundled: false,
    origin: edition.origin ?? undefined,
    prefix: edition.prefix ?? undefined,
    files: filesOfEdition(database, edition),
    sections,
  };
  database.transaction(() => {
    const id = saveDraft(database, kept);
    database.run(
      "UPDATE editions SET (sequence, status) = (SELECT sequence, status FROM editions WHERE id = ?) WHERE id = ?",
      edition.id,
      id,
    );
    replaceEdition(database, edition.id, id);
  });
}
