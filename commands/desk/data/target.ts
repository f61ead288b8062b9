import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import type { Server } from "../../../community/community.js";
import type { Context } from "../../framework/command.js";
import { internal } from "../../framework/options.js";
import { serverOf } from "../place.js";

/** For the operator, who moves a server between hosts, or acts for one whose data is too large for Discord. */
export const serverOption = internal(
  z
    .string()
    .trim()
    .regex(/^(\d{1,20}|local)$/, "Give a server's id")
    .optional(),
);

export function targetServer(context: Context, id: string | undefined): Server {
  if (id === undefined) return serverOf(context);
  if (context.caller.operator) return context.app.community.of(id);
  throw new Failure("forbidden", "Only the bot's operator can name a server, at the terminal.");
}
