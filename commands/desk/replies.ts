import type { Context } from "../framework/command.js";
import { glanceHere } from "./place.js";

/** Whether a look-up here is private when its asker does not say. */
export function repliesPrivately(context: Context): boolean {
  return glanceHere(context)?.replies === "private";
}
