import { z } from "zod";
import { Failure } from "../../base/failure.js";
import { type Edition, visibleEditions } from "../../rules-index/store/editions.js";
import { dropLapsedDrafts } from "../../rules-index/store/manage.js";
import type { Context } from "../framework/command.js";
import { mayManage } from "./options.js";

export const draftsInput = z.object({
  drafts: z
    .string()
    .regex(/^\d+(,\d+)*$/)
    .describe("The drafts that a preview named"),
});

/** The editions that a preview's button names, if they are the caller's and are still not live. */
export function requireDrafts(context: Context, drafts: string): Edition[] {
  dropLapsedDrafts(context.app.database);
  const ids = drafts.split(",").map(Number);
  const editions = visibleEditions(context.app.database, context.caller.serverId).filter(
    (edition) => ids.includes(edition.id) && edition.status !== "live" && mayManage(context, edition),
  );
  if (editions.length) return editions;
  throw new Failure(
    "not-found",
    "That preview has been published or cancelled already, or has run out. /rulebook list shows what is live.",
  );
}
