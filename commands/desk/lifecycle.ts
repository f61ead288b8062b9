import { ago } from "../../community/server-store.js";
import type { App } from "../app.js";

/** How long a server's data outlasts the bot's removal, and how long ended games and withdrawn disputes are kept. */
export const KEPT_DAYS = 30;

/** For a removal only. An outage is not one. */
export function serverLeft(app: App, serverId: string): void {
  app.database.transaction(() => {
    app.community.memberships.remove(serverId);
    app.community.of(serverId).markLeft();
  });
}

/** A server that removed the bot can go on using it as its members' own app, and then must not be erased. */
export function serverInUse(app: App, serverId: string): void {
  app.community.of(serverId).markPresent();
}

export function serverJoined(app: App, serverId: string): void {
  app.community.memberships.add(serverId);
  serverInUse(app, serverId);
}

/**
 * Catches up with what happened while the bot was offline.
 * @param present Every server that the bot is in, of those that the list `covers`.
 */
export function serversListed(app: App, present: string[], covers: (serverId: string) => boolean): void {
  const [known, listed] = [new Set(app.community.memberships.ids()), new Set(present)];
  const left = [...known].filter((id) => !listed.has(id) && covers(id));
  const joined = present.filter((id) => !known.has(id));
  if (!left.length && !joined.length) return;
  app.database.transaction(() => {
    for (const id of left) serverLeft(app, id);
    for (const id of joined) serverJoined(app, id);
  });
}

/** For a thread too. Its disputes stay, since a judge can still settle them from /disputes. */
export function channelDeleted(app: App, serverId: string, channelId: string): void {
  const server = app.community.of(serverId);
  server.settings.clear("game", channelId);
  server.tables.remove(channelId);
}

export function roleDeleted(app: App, serverId: string, roleId: string): void {
  const { settings } = app.community.of(serverId);
  if (settings.get("judges") === roleId) settings.clear("judges");
}

/** Erases what has been kept long enough, and gives the number of servers that were erased. */
export async function eraseExpired(app: App): Promise<number> {
  const { eraseServer } = await import("./data/holdings.js");
  const { dropLapsedDrafts } = await import("../../rules-index/store/manage.js");
  const limit = ago(KEPT_DAYS * 86_400_000);
  const departed = app.community.leftBefore(limit);
  for (const serverId of departed) eraseServer(app, serverId);
  for (const serverId of app.community.serverIds()) {
    const { tables, disputes } = app.community.of(serverId);
    tables.removeEnded(limit);
    disputes.removeWithdrawn(limit);
  }
  dropLapsedDrafts(app.database);
  return departed.length;
}
