import { Failure } from "../../../base/failure.js";
import { counted, listed } from "../../../base/phrasing.js";
import type { TableSeat } from "../../../community/tables.js";
import { requireNames } from "./change.js";
import { pendingChoice } from "./seat-text.js";
import type { TableGame } from "./table-game.js";

export function newSeat({ judge, surroundings }: TableGame, userId: string, faction: string): TableSeat {
  const { fixed, choice } = judge.startOf(faction, surroundings);
  return {
    userId,
    faction,
    technologies: fixed,
    planets: [],
    exhausted: [],
    effects: [],
    choosing: choice !== undefined,
  };
}

export function withStartingChoice(game: TableGame, seat: TableSeat, typed: string): TableSeat {
  const choice = pendingChoice(game, seat);
  if (!choice) {
    throw new Failure(
      "no-choice",
      `${seat.faction} has no starting technologies left to choose. /table gain adds others.`,
    );
  }
  const names = requireNames(typed).map((name) => game.judge.resolve(["technology"], name, game.surroundings).name);
  const picks = [...new Set(names)];
  if (picks.length !== choice.count || picks.some((name) => !choice.options.includes(name))) {
    const wanted = counted(choice.count, "starting technology", "starting technologies");
    throw new Failure("bad-choice", `${seat.faction} chooses ${wanted}, from ${listed(choice.options)}.`);
  }
  return { ...seat, technologies: [...new Set([...seat.technologies, ...picks])], choosing: false };
}
