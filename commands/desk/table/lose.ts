import { z } from "zod";
import { listed } from "../../../base/phrasing.js";
import { defineCommand } from "../../framework/command.js";
import { changeSeat, heldCards } from "./change.js";
import { cardsOf, namesOption, seatOption, suggestHeld, suggestSeats, without } from "./seats.js";

export default defineCommand({
  name: "table lose",
  summary: "Take technologies, planets or effects from your seat",
  input: z.object({ cards: namesOption.describe("What to take away, with commas between"), seat: seatOption }),
  access: "member",
  effect: "change",
  suggest: { cards: suggestHeld(cardsOf), seat: suggestSeats },
  run: ({ cards, seat: named }, context) =>
    changeSeat(context, named, (seat, game) => {
      const lost = heldCards(game, seat, cards);
      const left = (kind: "technologies" | "planets" | "effects" | "exhausted"): string[] => without(seat[kind], lost);
      return {
        seat: {
          ...seat,
          technologies: left("technologies"),
          planets: left("planets"),
          effects: left("effects"),
          exhausted: left("exhausted"),
        },
        summary: `${seat.faction} lost ${listed(lost)}.`,
      };
    }),
});
