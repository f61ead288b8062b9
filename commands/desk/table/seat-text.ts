import type { StartingTechnologies } from "../../../adjudicator/core/technology-judge.js";
import type { Table, TableSeat } from "../../../community/tables.js";
import type { Context } from "../../framework/command.js";
import { bold, type Control, call, line, type Paragraph, type Span } from "../../framework/view.js";
import { stampOf } from "../stamps.js";
import type { TableGame } from "./table-game.js";

/** The choice of starting technologies that a seat has yet to make. */
export function pendingChoice({ judge, surroundings }: TableGame, seat: TableSeat): StartingTechnologies["choice"] {
  return seat.choosing ? judge.startOf(seat.faction, surroundings).choice : undefined;
}

export function seatParagraph(game: TableGame, seat: TableSeat): Paragraph {
  const rows = {
    Technologies: seat.technologies.join(", ") || "none",
    Planets: seat.planets.join(", "),
    Effects: seat.effects.join(", "),
    Exhausted: seat.exhausted.join(", "),
    "Still to choose": pendingChoice(game, seat)?.rule,
  };
  const player: Span = seat.userId === null ? "a vacant seat" : { mention: "user", id: seat.userId };
  const details = Object.entries(rows).flatMap(([label, text]) => (text ? `\n${label}: ${text}` : []));
  return line(bold(seat.faction), ", ", player, ...details);
}

/** Changes when the seat does, and not when another does. */
export function seatVersion({ caller }: Context, seat: Omit<TableSeat, "userId" | "choosing">): unknown {
  return [caller.channelId, seat.faction, seat.technologies, seat.planets, seat.exhausted, seat.effects];
}

export function seatControls(context: Context, game: TableGame, seat: TableSeat): Control[] {
  const choice = pendingChoice(game, seat);
  const options = choice?.options.filter((name) => !seat.technologies.includes(name)) ?? [];
  if (!choice || !options.length) return [];
  return [
    {
      kind: "menu",
      label: `${seat.faction}: choose ${choice.count} to start with`,
      call: call("table-start", { seat: seat.faction, seen: stampOf(context, seatVersion(context, seat)) }),
      option: "technologies",
      choices: options.map((value) => ({ label: value, value })),
      many: choice.count > 1,
      opens: "shared",
    },
  ];
}

export function tableJson({ game, seats }: Table): Record<string, unknown> {
  return { game, seats: seats.map(({ userId, ...seat }) => ({ player: userId, ...seat })) };
}
