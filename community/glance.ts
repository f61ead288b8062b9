import type { ServerStore } from "./server-store.js";

/** What every look-up needs to know of the place where it is asked. Each is null where nothing has been set. */
export interface Glance {
  tableGame: string | null;
  channelGame: string | null;
  parentGame: string | null;
  serverGame: string | null;
  replies: string | null;
  /** 1 if the server has any ruling or house rule. */
  annotated: number;
  /** 1 if it has chosen the expansions of any game. */
  choseExpansions: number;
}

const SETTING = "SELECT value FROM settings WHERE server_id = @server";

const GLANCE = `SELECT
  (SELECT iif(seats = '[]', NULL, game) FROM table_moves WHERE server_id = @server AND channel_id = @channelId
    ORDER BY id DESC LIMIT 1) AS tableGame,
  (${SETTING} AND name = 'game' AND scope = @channelId) AS channelGame,
  (${SETTING} AND name = 'game' AND scope = @parentChannelId) AS parentGame,
  (${SETTING} AND name = 'game' AND scope = '') AS serverGame,
  (${SETTING} AND name = 'replies' AND scope = '') AS replies,
  EXISTS (${SETTING} AND name = 'expansions') AS choseExpansions,
  EXISTS (SELECT 1 FROM rulings WHERE server_id = @server)
    OR EXISTS (SELECT 1 FROM house_rules WHERE server_id = @server) AS annotated`;

/** One statement, since each takes and drops a file lock, and that is most of what a small read costs. */
export function glanceAt(store: ServerStore, channelId: string, parentChannelId: string | null): Glance {
  return store.get<Glance>(GLANCE, { channelId, parentChannelId }) as Glance;
}
