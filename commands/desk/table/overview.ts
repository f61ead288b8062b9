import type { Table } from "../../../community/tables.js";
import type { Answer, Context } from "../../framework/command.js";
import { button, call, line, type Paragraph, small } from "../../framework/view.js";
import { stampOf } from "../stamps.js";
import { seatControls, seatParagraph, tableJson } from "./seat-text.js";
import { tableGame } from "./table-game.js";

const MOST_MENUS = 3;

export async function tableOverview(
  context: Context,
  table: Table | undefined,
  title: string,
  ...news: Paragraph[]
): Promise<Answer> {
  if (!table)
    return { result: { table: null }, view: { title, body: [...news, line("No game is in progress here.")] } };
  const game = await tableGame(context);
  const ready = call("table ready", { everyone: true, seen: stampOf(context, table.moveId) });
  return {
    result: { table: tableJson(table) },
    view: {
      title,
      body: [...news, ...table.seats.map((seat) => seatParagraph(game, seat)), small(`Last change: ${table.summary}`)],
      footer: game.game.name,
      controls: [
        ...(table.seats.some(({ exhausted }) => exhausted.length)
          ? [button("Ready everyone", ready, { opens: "new" })]
          : []),
        ...table.seats.flatMap((seat) => seatControls(context, game, seat)).slice(0, MOST_MENUS),
      ],
    },
  };
}
