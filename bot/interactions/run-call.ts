import { Failure } from "../../base/failure.js";
import { checkAccess } from "../../commands/access.js";
import { serverInUse } from "../../commands/desk/lifecycle.js";
import { dispatch } from "../../commands/dispatch.js";
import type { Command, Context } from "../../commands/framework/command.js";
import type { Call } from "../../commands/framework/view.js";
import { writeLockFreed } from "../../storage/write-lock.js";
import type { Presentation } from "../render/message.js";
import { tendCards } from "./cards.js";
import { type Exchange, holdToPace, show } from "./exchange.js";
import { isOnPrivateMessage } from "./interaction.js";
import type { Place } from "./responder.js";
import { nextTurn } from "./turns.js";

/** Half of Discord's three seconds, which leaves the rest for the network. */
const DEFER_MS = 1_500;
/** Long enough for a slow command to refuse its input in one private answer. */
const SLOW_DEFER_MS = 200;
/** A slow command counts as this many requests. */
const SLOW_COST = 10;
const WRITE_PATIENCE_MS = 60_000;

export interface Delivery extends Partial<Pick<Presentation, "askerId" | "position" | "sharedBy">> {
  place: Place;
  /** The message belongs to everyone at the table, so its asker may not dismiss it. */
  communal?: boolean;
}

function repeatable({ name, effect }: Command, options: Record<string, unknown>): Call | undefined {
  const plain = Object.values(options).every((value) => typeof value !== "object");
  return effect === "look-up" && plain ? { command: name, options: options as Call["options"] } : undefined;
}

async function prepareToWrite({ app, caller }: Context): Promise<void> {
  if (!(await writeLockFreed(app.database, WRITE_PATIENCE_MS))) {
    throw new Failure("storage-busy", "The database is busy with an import, so nothing was saved. Try again shortly.");
  }
  if (caller.serverId) serverInUse(app, caller.serverId);
}

/** Runs a command as the caller and shows its answer. Whatever went wrong is shown to the caller alone. */
export async function runCall(
  exchange: Exchange,
  command: Command,
  options: Record<string, unknown>,
  { place, communal, ...presentation }: Delivery,
): Promise<void> {
  const { context, responder, record, interaction } = exchange;
  record.command = command.name;
  record.options = options;
  holdToPace(exchange, command.slow ? SLOW_COST : 1);
  checkAccess(command, context);
  responder.deferAfter(command.slow ? SLOW_DEFER_MS : DEFER_MS, place);
  await nextTurn();
  if (command.effect === "change") await prepareToWrite(context);
  const outcome = await dispatch(command.name, options, context);
  record.outcome = outcome;
  const { view, error } = outcome;
  const source = repeatable(command, options);
  const hidden = place === "private" || (place === "replace" && isOnPrivateMessage(interaction));
  if (error) return show(exchange, { ...view, ping: undefined }, "private", { source, answersPublicly: !hidden });
  // A ping notifies only in a new message that its role can see.
  const pings = view.ping && !command.private && !presentation.position;
  const shareable = hidden && !command.private;
  const dismissible = !hidden && !communal && command.effect === "look-up";
  const closing = shareable ? "share" : dismissible ? "dismiss" : undefined;
  responder.wantsMessageId = outcome.onPosted !== undefined;
  if (pings) await show(exchange, view, "public", { source });
  else await show(exchange, { ...view, ping: undefined }, place, { ...presentation, source, closing });
  await tendCards(exchange, outcome);
}
