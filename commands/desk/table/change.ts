import { Failure } from "../../../base/failure.js";
import { nameKey } from "../../../base/fold.js";
import type { Table, TableSeat } from "../../../community/tables.js";
import { isJudge } from "../../access.js";
import type { Answer, Context } from "../../framework/command.js";
import { button, call, line, type Paragraph, small } from "../../framework/view.js";
import { namesIn } from "../name-lists.js";
import { serverOf } from "../place.js";
import { seatControls, seatParagraph, tableJson } from "./seat-text.js";
import { cardsOf, inProgress, seatToChange } from "./seats.js";
import { type TableGame, tableGame } from "./table-game.js";

export interface Change {
  seats: TableSeat[];
  /** What happened, as a sentence that names no member: it is kept with the move. */
  summary: string;
  /** The seat to show afterwards. */
  shown?: TableSeat;
  warnings?: string[];
}

/** Makes one move that can be undone. `decide` sees the table under the write lock. */
export async function changeTable(
  context: Context,
  decide: (table: Table | undefined, game: TableGame) => Change,
): Promise<Answer> {
  const game = await tableGame(context);
  const { store, tables } = serverOf(context);
  const { channelId } = context.caller;
  return store.write(() => {
    const { seats, summary, shown, warnings = [] } = decide(tables.at(channelId), game);
    const table = tables.move(channelId, { game: game.game.id, seats, summary });
    const notes: Paragraph[] = warnings.map((warning) => small(`⚠ ${warning}`));
    return {
      result: { change: summary, warnings, table: tableJson(table) },
      view: {
        title: seats.length ? "Table updated" : "Game ended",
        tone: warnings.length ? "caution" : "good",
        body: [line(summary), ...notes, ...(shown ? [seatParagraph(game, shown)] : [])],
        controls: [
          ...(shown ? seatControls(context, game, shown) : []),
          button("Undo", call("table undo", { move: table.moveId }), { opens: "shared" }),
        ],
      },
    };
  });
}

export interface SeatEdit extends Pick<Change, "summary" | "warnings"> {
  seat: TableSeat;
}

export function changeSeat(
  context: Context,
  named: string | undefined,
  edit: (seat: TableSeat, game: TableGame, table: Table) => SeatEdit,
): Promise<Answer> {
  return changeTable(context, (current, game) => {
    const table = inProgress(current);
    const [first, ...others] = table.seats;
    // A judge need not say which seat where there is only one.
    const before = seatToChange(
      context,
      game,
      table,
      named ?? (others.length || !isJudge(context) ? undefined : first?.faction),
    );
    const { seat, ...rest } = edit(before, game, table);
    return { ...rest, seats: table.seats.map((other) => (other === before ? seat : other)), shown: seat };
  });
}

export function requireNames(list: string | undefined): string[] {
  const names = namesIn(list);
  if (names.length) return names;
  throw new Failure("usage", "Name at least one technology, planet or effect.");
}

/** The full names of what was typed, each of which the seat must hold. */
export function heldCards({ judge }: TableGame, seat: TableSeat, list: string): string[] {
  const held = cardsOf(seat);
  return requireNames(list).map((typed) => {
    const name =
      held.find((card) => nameKey(card) === nameKey(typed)) ??
      judge.resolve(["technology", "planet", "effect"], typed).name;
    // A card may be held with something attached to it, and is still called by its own name.
    const card = held.find((own) => own === name) ?? held.find((own) => own.startsWith(`${name} with `));
    if (card) return card;
    throw new Failure("not-held", `The seat of ${seat.faction} does not have ${name}. /table gain adds it.`);
  });
}
