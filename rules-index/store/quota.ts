import { Failure } from "../../base/failure.js";
import type { Database } from "../../storage/database.js";
import { formatBytes } from "../limits.js";
import { byDocument, visibleEditions } from "./editions.js";

/** What one server may store, old editions and previews included. */
export const SERVER_QUOTA = { bytes: 250 * 1024 * 1024, documents: 100, sectionsInUpload: 50_000 } as const;

/** Call it inside the transaction that stores, so that going over undoes the whole change. */
export function checkQuota(database: Database, serverId: string, moreBytes = 0): void {
  const own = visibleEditions(database, serverId).filter(({ owner }) => owner === serverId);
  const bytes = own.reduce((sum, edition) => sum + edition.bytes, moreBytes);
  if (bytes <= SERVER_QUOTA.bytes && byDocument(own).length <= SERVER_QUOTA.documents) return;
  throw new Failure(
    "too-large",
    `A server can keep ${formatBytes(SERVER_QUOTA.bytes)} of rulebooks, in ${SERVER_QUOTA.documents} documents, and this would go over. Make room with /rulebook remove.`,
  );
}
