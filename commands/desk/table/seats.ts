import { z } from "zod";
import type { Seat, SeatChange } from "../../../adjudicator/core/surroundings.js";
import { Failure } from "../../../base/failure.js";
import { nameKey } from "../../../base/fold.js";
import { listed } from "../../../base/phrasing.js";
import type { Table, TableSeat } from "../../../community/tables.js";
import { isJudge } from "../../access.js";
import type { Context, Suggest } from "../../framework/command.js";
import { MOST_CHOICES } from "../../framework/view.js";
import { completeList } from "../name-lists.js";
import { serverOf } from "../place.js";
import { type TableGame, tableGame } from "./table-game.js";

export const namesOption = z.string().trim().min(1).max(1000);
export const seatOption = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .optional()
  .describe("For judges: the faction whose seat it is");

export const cardsOf = ({ technologies, planets, effects }: Seat): string[] => [
  ...technologies,
  ...planets,
  ...effects,
];

/** Takes out one of each, since a seat can hold a stand-in such as a colour's specialty twice. */
export function without(names: readonly string[], taken: readonly string[]): string[] {
  return taken.reduce((left, name) => (left.includes(name) ? left.toSpliced(left.indexOf(name), 1) : left), [...names]);
}

export const readiedOf = (seat: TableSeat): string[] => without(cardsOf(seat), seat.exhausted);

function playsAt(context: Context, table: Table | undefined): boolean {
  return table?.seats.some(({ userId }) => userId === context.caller.userId) ?? false;
}

export function inProgress(table: Table | undefined): Table {
  if (table) return table;
  throw new Failure("no-table", "No game is in progress here. /table join starts one.");
}

/** @param tables Playing at any of them will do. */
export function checkPlayerOrJudge(context: Context, ...tables: (Table | undefined)[]): void {
  if (tables.some((table) => playsAt(context, table)) || isJudge(context)) return;
  throw new Failure("forbidden", "Only this table's players and the judges can do this. /table join takes a seat.");
}

/** The seat that was named, or else the caller's own, provided that they may change it. */
export function seatToChange(
  context: Context,
  { judge }: TableGame,
  table: Table,
  named: string | undefined,
): TableSeat {
  const own = table.seats.find(({ userId }) => userId === context.caller.userId);
  if (named === undefined) {
    if (own) return own;
    const way = isJudge(context) ? "Name a faction with the seat option, or take one" : "Take one";
    throw new Failure("no-seat", `You have no seat at this table. ${way} with /table join.`);
  }
  const faction = judge.resolve(["faction"], named).name;
  if (own?.faction === faction) return own;
  if (!isJudge(context))
    throw new Failure("forbidden", `Only the player of ${faction} and the judges can change that seat.`);
  const seat = table.seats.find((other) => other.faction === faction);
  if (seat) return seat;
  const seated = listed(table.seats.map((other) => other.faction));
  throw new Failure("no-seat", `Nobody plays ${faction} at this table, which has ${seated}.`);
}

const matching = (names: string[], typed: string): string[] =>
  [...new Set(names)].filter((name) => nameKey(name).includes(nameKey(typed))).slice(0, MOST_CHOICES);

export const suggestSeats: Suggest = (typed, context) => {
  const seats = serverOf(context).tables.at(context.caller.channelId)?.seats ?? [];
  const open = seats.filter(({ userId }) => userId === context.caller.userId || isJudge(context));
  return matching(
    open.map(({ faction }) => faction),
    typed,
  ).map((value) => ({ label: value, value }));
};

/** Completes from what the seat holds. */
export function suggestHeld(held: (seat: TableSeat, game: TableGame) => string[]): Suggest {
  return async (typed, context, options) => {
    const game = await tableGame(context);
    const table = inProgress(serverOf(context).tables.at(context.caller.channelId));
    const seat = seatToChange(
      context,
      game,
      table,
      typeof options.seat === "string" && options.seat ? options.seat : undefined,
    );
    return completeList(typed, (last) => matching(held(seat, game), last));
  };
}

/** False where a question's own facts, such as a planet that the seat lacks, made the yes. */
export function fits(seat: TableSeat, { gains, exhausts }: SeatChange): boolean {
  const readied = [...readiedOf(seat), ...gains];
  return !gains.some((name) => seat.technologies.includes(name)) && !without(exhausts, readied).length;
}
