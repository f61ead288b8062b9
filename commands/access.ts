import { Failure } from "../base/failure.js";
import type { Command, Context } from "./framework/command.js";

export function isJudge({ app, caller }: Context): boolean {
  if (caller.serverId === null) return false;
  if (caller.managesServer) return true;
  const role = app.community.of(caller.serverId).settings.get("judges");
  return role !== undefined && caller.roleIds.includes(role);
}

/** Runs for every typed command, press, form and autocomplete. */
export function checkAccess({ access, name }: Command, context: Context): void {
  const { caller } = context;
  if (access === "anyone") return;
  if (access === "operator" && !caller.operator) {
    throw new Failure("forbidden", `Only the bot's operator can run ${name}, at the terminal.`);
  }
  if (caller.serverId === null) throw new Failure("server-only", "This works only inside a server.");
  if (access === "admin" && !caller.managesServer) {
    throw new Failure("forbidden", "This needs the Manage Server permission. Ask an admin.");
  }
  if (access === "judge" && !isJudge(context)) {
    throw new Failure("forbidden", "Only a judge can do this. An admin names the judges with /setup judges.");
  }
}
