import type { Command } from "./framework/command.js";

/** Every command, in the order that help lists them. Each is loaded on first use, to keep a terminal call quick. */
const catalogue = new Map<string, () => Promise<{ default: Command }>>(
  Object.entries({
    // Asking and looking up
    ask: () => import("./rulings/ask.js"),
    rule: () => import("./lookup/rule.js"),
    search: () => import("./lookup/search.js"),
    check: () => import("./rulings/check.js"),
    games: () => import("./lookup/games.js"),
    help: () => import("./help.js"),
    // Technology
    research: () => import("./technology/research.js"),
    path: () => import("./technology/path.js"),
    tech: () => import("./technology/tech.js"),
    tree: () => import("./technology/tree.js"),
    // The judge's desk
    dispute: () => import("./desk/dispute/open.js"),
    disputes: () => import("./desk/dispute/list.js"),
    "dispute-uphold": () => import("./desk/dispute/uphold.js"),
    "dispute-rule": () => import("./desk/dispute/rule.js"),
    "dispute-withdraw": () => import("./desk/dispute/withdraw.js"),
    "ruling find": () => import("./desk/ruling/find.js"),
    "ruling show": () => import("./desk/ruling/show.js"),
    "ruling list": () => import("./desk/ruling/list.js"),
    "ruling add": () => import("./desk/ruling/add.js"),
    "ruling edit": () => import("./desk/ruling/edit.js"),
    "ruling overturn": () => import("./desk/ruling/overturn.js"),
    "ruling remove": () => import("./desk/ruling/remove.js"),
    "ruling-confirm": () => import("./desk/ruling/confirm.js"),
    "houserule list": () => import("./desk/houserule/list.js"),
    "houserule add": () => import("./desk/houserule/add.js"),
    "houserule edit": () => import("./desk/houserule/edit.js"),
    "houserule remove": () => import("./desk/houserule/remove.js"),
    "table join": () => import("./desk/table/join.js"),
    "table show": () => import("./desk/table/show.js"),
    "table gain": () => import("./desk/table/gain.js"),
    "table lose": () => import("./desk/table/lose.js"),
    "table exhaust": () => import("./desk/table/exhaust.js"),
    "table ready": () => import("./desk/table/ready.js"),
    "table undo": () => import("./desk/table/undo.js"),
    "table leave": () => import("./desk/table/leave.js"),
    "table end": () => import("./desk/table/end.js"),
    "table-start": () => import("./desk/table/start.js"),
    "table-record": () => import("./desk/table/record.js"),
    "setup show": () => import("./desk/setup/show.js"),
    "setup game": () => import("./desk/setup/game.js"),
    "setup judges": () => import("./desk/setup/judges.js"),
    "setup expansions": () => import("./desk/setup/expansions.js"),
    "setup replies": () => import("./desk/setup/replies.js"),
    "setup reset": () => import("./desk/setup/reset.js"),
    "data export": () => import("./desk/data/export.js"),
    "data import": () => import("./desk/data/import.js"),
    "data forget": () => import("./desk/data/forget.js"),
    "data erase": () => import("./desk/data/erase.js"),
    // Rulebooks and editions
    changes: () => import("./rulebooks/changes.js"),
    "rulebook add": () => import("./rulebooks/rulebook-add.js"),
    "rulebook publish": () => import("./rulebooks/rulebook-publish.js"),
    "rulebook cancel": () => import("./rulebooks/rulebook-cancel.js"),
    "rulebook list": () => import("./rulebooks/rulebook-list.js"),
    "rulebook remove": () => import("./rulebooks/rulebook-remove.js"),
    "rulebook rollback": () => import("./rulebooks/rulebook-rollback.js"),
    "rulebook pin": () => import("./rulebooks/rulebook-pin.js"),
    // Operating
    import: () => import("./rulebooks/import.js"),
    sync: () => import("./rulebooks/sync.js"),
    reindex: () => import("./rulebooks/reindex.js"),
    sections: () => import("./rulebooks/sections.js"),
  }),
);

/** What each group of commands is for. */
export const GROUP_SUMMARIES: Record<string, string> = {
  setup: "Set tablejudge up for this server",
  ruling: "This server's own rulings",
  houserule: "This server's house rules",
  table: "The game in progress in this channel",
  data: "What is stored about this server and its members",
  rulebook: "This server's own rulebooks",
};

export const COMMAND_NAMES: readonly string[] = [...catalogue.keys()];

const loaded = new Map<string, Command>();

export async function commandNamed(name: string): Promise<Command | undefined> {
  const command = loaded.get(name) ?? (await catalogue.get(name)?.())?.default;
  if (command) loaded.set(name, command);
  return command;
}

export async function allCommands(): Promise<Command[]> {
  return (await Promise.all(COMMAND_NAMES.map(commandNamed))).filter((command) => command !== undefined);
}
