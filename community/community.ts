import type { Database } from "../storage/database.js";
import { Citations } from "./citations.js";
import { Disputes } from "./disputes.js";
import { type Glance, glanceAt } from "./glance.js";
import { HouseRules } from "./house-rules.js";
import { Memberships } from "./memberships.js";
import { TermIndex } from "./precedent/term-index.js";
import { Rulings } from "./rulings.js";
import { now, ServerStore } from "./server-store.js";
import { Settings } from "./settings.js";
import { Tables } from "./tables.js";

/** What one server owns. Nothing reached from here can read or change another server's. */
export class Server {
  readonly settings: Settings;
  readonly citations: Citations;
  readonly terms: TermIndex;
  readonly rulings: Rulings;
  readonly houseRules: HouseRules;
  readonly disputes: Disputes;
  readonly tables: Tables;
  private glanced?: { key: string; glance: Glance };

  constructor(
    readonly id: string,
    readonly store: ServerStore,
  ) {
    this.settings = new Settings(store);
    this.citations = new Citations(store);
    this.terms = new TermIndex(store);
    this.rulings = new Rulings(store, this.citations, this.terms);
    this.houseRules = new HouseRules(store, this.citations);
    this.disputes = new Disputes(store);
    this.tables = new Tables(store);
  }

  /** Read once, and again only after a write through this object, so keep the object no longer than one call. */
  glance(channelId: string, parentChannelId: string | null): Glance {
    const key = `${this.store.writes} ${channelId} ${parentChannelId}`;
    if (this.glanced?.key !== key) this.glanced = { key, glance: glanceAt(this.store, channelId, parentChannelId) };
    return this.glanced.glance;
  }

  /** Takes a member's id out of every record, and gives how many held it. */
  forget(userId: string): number {
    const holders = [this.rulings, this.houseRules, this.disputes, this.tables];
    return this.store.write(() => holders.reduce((count, holder) => count + holder.forget(userId), 0));
  }

  erase(): void {
    this.store.run("DELETE FROM servers WHERE id = @server");
  }

  markLeft(): void {
    this.store.run(
      "INSERT INTO servers VALUES (@server, @at) ON CONFLICT DO UPDATE SET left_at = coalesce(left_at, @at)",
      { at: now() },
    );
  }

  markPresent(): void {
    // Read first: this runs for every server at each start, and a write would wait for the disk each time.
    if (!this.store.get("SELECT 1 FROM servers WHERE id = @server AND left_at IS NOT NULL")) return;
    this.store.run("UPDATE servers SET left_at = NULL WHERE id = @server");
  }
}

export class Community {
  readonly memberships: Memberships;

  constructor(private readonly database: Database) {
    this.memberships = new Memberships(database);
  }

  of(serverId: string): Server {
    return new Server(serverId, new ServerStore(this.database, serverId));
  }

  /** Every server that has stored something. */
  serverIds(): string[] {
    return this.database.all<{ id: string }>("SELECT id FROM servers").map(({ id }) => id);
  }

  leftBefore(instant: string): string[] {
    return this.database.all<{ id: string }>("SELECT id FROM servers WHERE left_at < ?", instant).map(({ id }) => id);
  }
}
