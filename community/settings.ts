import type { ServerStore } from "./server-store.js";

export const SETTING_NAMES = ["game", "judges", "expansions", "replies"] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

export interface Setting {
  name: SettingName;
  /** A channel's id for `game`, a game's id for `expansions`; empty for the whole server. */
  scope: string;
  value: string;
}

export class Settings {
  constructor(private readonly store: ServerStore) {}

  get(name: SettingName, scope = ""): string | undefined {
    const sql = "SELECT value FROM settings WHERE server_id = @server AND name = @name AND scope = @scope";
    return this.store.get<{ value: string }>(sql, { name, scope })?.value;
  }

  set(name: SettingName, value: string, scope = ""): void {
    const sql = "INSERT OR REPLACE INTO settings VALUES (@server, @name, @scope, @value)";
    this.store.write(() => this.store.run(sql, { name, scope, value }));
  }

  /** Whether there was anything to clear. */
  clear(name: SettingName, scope = ""): boolean {
    const sql = "DELETE FROM settings WHERE server_id = @server AND name = @name AND scope = @scope";
    return this.store.run(sql, { name, scope }).changes > 0;
  }

  all(): Setting[] {
    return this.store.all("SELECT name, scope, value FROM settings WHERE server_id = @server ORDER BY name, scope");
  }

  /** The ids of a game's expansions in play; undefined means all. */
  expansions(game: string): string[] | undefined {
    return this.get("expansions", game)?.split(",").filter(Boolean);
  }
}
