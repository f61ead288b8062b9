import type { Answer } from "../../commands/framework/command.js";
import { storageFailure } from "../../storage/faults.js";
import { storedCallsSaved } from "../../storage/stored-calls.js";
import { writeLockFreed } from "../../storage/write-lock.js";
import { renderMessage } from "../render/message.js";
import type { Exchange } from "./exchange.js";
import { abilitiesOf } from "./interaction.js";

const WRITE_PATIENCE_MS = 10_000;

/** A card's address is `channel/message/layout`. The layout is kept, since the bot may embed in one channel and not another. */
async function notePosted({ interaction, context, responder }: Exchange, onPosted: Answer["onPosted"]): Promise<void> {
  const { messageId } = responder;
  if (!messageId || !(await writeLockFreed(context.app.database, WRITE_PATIENCE_MS))) return;
  try {
    onPosted?.([context.caller.channelId, messageId, abilitiesOf(interaction).embeds ? "embed" : "text"].join("/"));
  } catch (thrown) {
    if (!storageFailure(thrown)) throw thrown;
  }
}

async function redraw(
  { interaction, context, responder, shelf }: Exchange,
  address: string,
  view: Answer["view"],
): Promise<void> {
  const [channelId = "", messageId = "", layout] = address.split("/");
  if (messageId === interaction.message?.id) return;
  const abilities = { embeds: layout === "embed", fileBytes: 0 };
  const { body } = renderMessage(view, { shelf, askerId: context.caller.userId }, abilities);
  await storedCallsSaved(shelf.database);
  // The card may be deleted, or where the bot cannot see. Its buttons still say how the matter ended.
  await responder.editElsewhere(channelId, messageId, body).catch(() => undefined);
}

/** Once an answer has been shown, keeps track of the message if it is a record's card, or redraws an earlier one. */
export async function tendCards(exchange: Exchange, { onPosted, redraws, view }: Answer): Promise<void> {
  if (onPosted) await notePosted(exchange, onPosted);
  if (redraws) await redraw(exchange, redraws, view);
}
