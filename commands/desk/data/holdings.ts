import { eraseBooks } from "../../../rules-index/store/server-books.js";
import { eraseStoredCalls } from "../../../storage/stored-calls.js";
import { withPragmas } from "../../../storage/write-lock.js";
import type { App } from "../../app.js";

/** Deleted text would otherwise linger in the write-ahead log. It does not wait for another process that is reading. */
function flushLog({ database }: App): void {
  withPragmas(database, { busy_timeout: 0 }, () => database.connection.pragma("wal_checkpoint(TRUNCATE)"));
}

/** Everything that is stored for a server, wherever it is kept. */
export function eraseServer(app: App, serverId: string): void {
  app.database.transaction(() => {
    app.community.of(serverId).erase();
    eraseBooks(app.database, serverId);
    eraseStoredCalls(app.database, serverId);
  });
  flushLog(app);
}

/** Gives the number of records that held the member's id. */
export function forgetMember(app: App, serverId: string, userId: string): number {
  const count = app.database.transaction(() => {
    eraseStoredCalls(app.database, serverId, userId);
    return app.community.of(serverId).forget(userId);
  });
  flushLog(app);
  return count;
}
