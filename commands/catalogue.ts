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
    // The judge's desk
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
