import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import type { TableSeat } from "../../../community/tables.js";
import { isJudge } from "../../access.js";
import { defineCommand } from "../../framework/command.js";
import { userOption } from "../../framework/options.js";
import { gameInPlay } from "../../game-in-play.js";
import { changeTable } from "./change.js";
import { namesOption } from "./seats.js";
import { newSeat, withStartingChoice } from "./starting.js";
import { suggestThings } from "./table-game.js";

function summaryOf(faction: string, held: TableSeat | undefined, own: TableSeat | undefined): string {
  if (held && held === own) return `${faction} chose its starting technologies.`;
  const instead = own ? `, in place of ${own.faction}` : "";
  return held ? `${faction} has a new player${instead}.` : `${faction} joined the table${instead}.`;
}

export default defineCommand({
  name: "table join",
  summary: "Take a seat in this channel's game, so that rulings know your position",
  input: z.object({
    faction: z.string().trim().min(1).max(100).describe("The faction that you play"),
    technologies: namesOption
      .optional()
      .describe("The starting technologies that you choose, if your faction has a choice"),
    player: userOption.optional().describe("For judges: seat this member instead, or hand them the faction's seat"),
  }),
  access: "member",
  effect: "change",
  suggest: { faction: suggestThings("faction"), technologies: suggestThings("technology") },
  run({ faction: typed, technologies, player }, context) {
    const userId = player ?? context.caller.userId;
    if (userId !== context.caller.userId && !isJudge(context)) {
      throw new Failure("forbidden", "Only a judge can seat someone else.");
    }
    const usual = gameInPlay(context);
    return changeTable(context, (table, game) => {
      const faction = game.judge.resolve(["faction"], typed, game.surroundings).name;
      const seats = table?.seats ?? [];
      const held = seats.find((seat) => seat.faction === faction);
      const own = seats.find((seat) => seat.userId === userId);
      if (held && held === own && !technologies) {
        throw new Failure(
          "already-seated",
          `That is already the seat of ${faction}. /table show has it, and /table end clears the table for a new game.`,
        );
      }
      if (held?.userId && held !== own && !(player && isJudge(context))) {
        throw new Failure(
          "seat-taken",
          `Someone already plays ${faction} here. A judge can hand the seat over with the player option, and /table end clears the table.`,
        );
      }
      const taken = held ? { ...held, userId } : newSeat(game, userId, faction);
      const seat = technologies ? withStartingChoice(game, taken, technologies) : taken;
      const others = seats.filter((other) => other !== held && other !== own);
      const place = held ?? own;
      return {
        seats: others.toSpliced(place ? seats.indexOf(place) : others.length, 0, seat),
        summary: summaryOf(faction, held, own),
        shown: seat,
        warnings:
          usual.id === game.game.id
            ? []
            : [`Until /table end, commands here are about ${game.game.name}, not ${usual.name}.`],
      };
    });
  },
});
