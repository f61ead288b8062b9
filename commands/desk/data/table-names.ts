import type { TechnologyJudge, ThingKind } from "../../../adjudicator/core/technology-judge.js";
import { judgeOf } from "../../../adjudicator/games.js";
import { Failure } from "../../../base/failure.js";
import { shortened } from "../../../base/phrasing.js";
import type { Records } from "../../../community/archive-format.js";
import type { TableSeat } from "../../../community/tables.js";
import { refusal } from "./transfer-limits.js";

const KINDS_HELD = {
  faction: ["faction"],
  technologies: ["technology"],
  planets: ["planet"],
  effects: ["effect"],
  exhausted: ["technology", "planet", "effect"],
} satisfies Partial<Record<keyof TableSeat, ThingKind[]>>;

function isFullName(judge: TechnologyJudge | undefined, kinds: ThingKind[], name: string): boolean {
  try {
    return judge?.resolve(kinds, name).name === name;
  } catch (thrown) {
    if (thrown instanceof Failure) return false;
    throw thrown;
  }
}

/** Rulings trust every name that a seat holds, so a file may bring in only the game's own. */
export async function checkTableNames(file: { name: string }, tables: Records["tables"]): Promise<void> {
  const checked = new Set<string>();
  for (const { game, seats } of tables.flatMap(({ moves }) => moves)) {
    const judge = (await judgeOf(game))?.technology;
    for (const [field, kinds] of Object.entries(KINDS_HELD)) {
      for (const name of seats.flatMap((seat) => seat[field as keyof typeof KINDS_HELD])) {
        const key = `${game} ${field} ${name}`;
        if (!checked.has(key) && !isFullName(judge, kinds, name)) {
          throw refusal(
            file,
            `has a table of ${shortened(game, 40)} with "${name}" under "${field}", which this bot does not know. Write the full name there, or export it again.`,
          );
        }
        checked.add(key);
      }
    }
  }
}
