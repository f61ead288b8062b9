import { createHash } from "node:crypto";
import { z } from "zod";
import { Failure } from "../../base/failure.js";
import type { Context } from "../framework/command.js";
import { internal } from "../framework/options.js";

/** Tells a record as it is now, on this server, from itself at another time and from its namesake on another server. */
export function stampOf({ caller }: Context, record: unknown): string {
  return createHash("sha256")
    .update(JSON.stringify([caller.serverId, record]))
    .digest("hex")
    .slice(0, 8);
}

/** The stamp of the record that a control was posted under. A typed command has none. */
export const seenOption = internal(z.string().max(20).optional());

/** @param way How to see the record as it is now. */
export function checkUnchanged(context: Context, record: unknown, seen: string | undefined, way: string): void {
  if (seen === undefined || seen === stampOf(context, record)) return;
  throw new Failure("changed", `This has changed since that message was posted, so nothing was done. ${way}`);
}
