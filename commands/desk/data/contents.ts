import { counted, listed } from "../../../base/phrasing.js";
import type { Server } from "../../../community/community.js";
import { visibleEditions } from "../../../rules-index/store/editions.js";
import type { App } from "../../app.js";

const NOUNS = {
  rulings: "ruling",
  houseRules: "house rule",
  disputes: "dispute",
  tables: "table",
  settings: "setting",
  editions: "rulebook edition",
  pins: "pinned edition",
};

export type Contents = Record<keyof typeof NOUNS, number>;

/** "2 rulings and 1 table"; empty where there is nothing. */
export function contentsText(contents: Partial<Contents>): string {
  const parts = Object.entries(NOUNS).map(([kind, noun]) => [contents[kind as keyof Contents] ?? 0, noun] as const);
  return listed(parts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun)));
}

export function contentsOf({ database }: App, server: Server): Contents {
  const editions = visibleEditions(database, server.id);
  return {
    rulings: server.rulings.count(),
    houseRules: server.houseRules.all().length,
    disputes: server.disputes.count().all,
    tables: server.tables.channelIds().length,
    settings: server.settings.all().length,
    editions: editions.filter(({ owner, status }) => owner === server.id && status !== "draft").length,
    pins: editions.filter(({ pinned }) => pinned).length,
  };
}
