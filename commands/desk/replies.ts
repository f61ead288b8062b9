import type { Context } from "../framework/command.js";
import { serverHere } from "./place.js";

/** Whether a look-up here is private when its asker does not say. */
export function repliesPrivately(context: Context): boolean {
  return serverHere(context)?.settings.get("replies") === "private";
}
