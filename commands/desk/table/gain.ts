import { z } from "zod";
import type { ThingKind } from "../../../adjudicator/core/technology-judge.js";
import { Failure } from "../../../base/failure.js";
import { listed } from "../../../base/phrasing.js";
import type { TableSeat } from "../../../community/tables.js";
import { isJudge } from "../../access.js";
import { defineCommand } from "../../framework/command.js";
import { namesIn } from "../name-lists.js";
import { changeSeat, requireNames } from "./change.js";
import { pendingChoice } from "./seat-text.js";
import { namesOption, seatOption, suggestSeats } from "./seats.js";
import { suggestThings, type TableGame } from "./table-game.js";

/** More of one kind than any seat can hold; it bounds the stand-ins that may repeat. */
const MOST_HELD = 100;

function extended(
  { judge, surroundings }: TableGame,
  seat: TableSeat,
  kind: ThingKind,
  held: string[],
  list?: string,
): string[] {
  const names = [...held];
  for (const typed of namesIn(list)) {
    const { name, repeatable } = judge.resolve([kind], typed, surroundings);
    if (!repeatable && names.includes(name)) {
      throw new Failure("already-held", `The seat of ${seat.faction} already has ${name}, so nothing was changed.`);
    }
    names.push(name);
  }
  if (names.length <= MOST_HELD) return names;
  throw new Failure("too-large", `A seat holds at most ${MOST_HELD} of a kind. /table lose takes some away.`);
}

export default defineCommand({
  name: "table gain",
  summary: "Add technologies, planets or effects to your seat",
  input: z.object({
    technology: namesOption.optional().describe("A technology, or several with commas between"),
    planets: namesOption.optional().describe("Planets with a specialty, by name or by colour"),
    effects: namesOption.optional().describe("Relics, laws, an unlocked commander, or breakthrough"),
    seat: seatOption,
  }),
  access: "member",
  effect: "change",
  suggest: {
    technology: suggestThings("technology"),
    planets: suggestThings("planet"),
    effects: suggestThings("effect"),
    seat: suggestSeats,
  },
  run({ technology, planets, effects, seat: named }, context) {
    requireNames([technology, planets, effects].join(","));
    return changeSeat(context, named, (before, game, table) => {
      const seat = {
        ...before,
        technologies: extended(game, before, "technology", before.technologies, technology),
        planets: extended(game, before, "planet", before.planets, planets),
        effects: extended(game, before, "effect", before.effects, effects),
      };
      const [technologies = [], ...others] = (["technologies", "planets", "effects"] as const).map((kind) =>
        seat[kind].slice(before[kind].length),
      );
      const around = {
        ...game.surroundings,
        table: { own: before, others: table.seats.filter((other) => other !== before) },
      };
      const bars = technologies.flatMap((name) => game.judge.barOnGaining(before, name, around)?.text ?? []);
      if (bars.length && !isJudge(context))
        throw new Failure("barred", `${bars.join(" ")} A judge can add it all the same.`);
      // Starting technologies that are added this way settle the choice too.
      const choice = pendingChoice(game, seat);
      const choosing =
        choice !== undefined && choice.options.filter((name) => seat.technologies.includes(name)).length < choice.count;
      return {
        seat: { ...seat, choosing },
        summary: `${seat.faction} gained ${listed([...technologies, ...others.flat()])}.`,
        warnings: bars.map((bar) => `${bar} It was added because a judge asked.`),
      };
    });
  },
});
