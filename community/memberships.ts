import type { Database } from "../storage/database.js";

/**
 * The servers that the bot was in when it last heard. Having records says nothing of that, since members can use the bot
 * as their own app in a server that never added it.
 */
export class Memberships {
  constructor(private readonly database: Database) {}

  ids(): string[] {
    return this.database.all<{ id: string }>("SELECT id FROM memberships").map(({ id }) => id);
  }

  add(serverId: string): void {
    // Read first: this runs for every server at each start, which must work on a full disk too.
    if (this.database.get("SELECT 1 FROM memberships WHERE id = ?", serverId)) return;
    this.database.run("INSERT OR IGNORE INTO memberships VALUES (?)", serverId);
  }

  remove(serverId: string): void {
    this.database.run("DELETE FROM memberships WHERE id = ?", serverId);
  }
}
