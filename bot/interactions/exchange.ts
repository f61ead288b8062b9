import { DiscordAPIError, RESTJSONErrorCodes } from "discord.js";
import type { Outcome } from "../../commands/dispatch.js";
import type { Context } from "../../commands/framework/command.js";
import type { View } from "../../commands/framework/view.js";
import { storedCallsSaved } from "../../storage/stored-calls.js";
import type { Shelf } from "../action.js";
import { type Abilities, type Presentation, renderMessage } from "../render/message.js";
import { abilitiesOf, type Interaction } from "./interaction.js";
import type { Pace } from "./pace.js";
import type { Place, Responder } from "./responder.js";

/** One interaction on its way to an answer. */
export interface Exchange {
  interaction: Interaction;
  context: Context;
  responder: Responder;
  shelf: Shelf;
  pace: Pace;
  /** Filled in on the way, for the log and the metrics. */
  record: { command?: string; options?: Record<string, unknown>; outcome?: Outcome };
}

/** What to try next when Discord refuses a message that the stated permissions and limits allowed. */
function lesser(abilities: Abilities, hadFiles: boolean, thrown: unknown): Abilities | undefined {
  if (!(thrown instanceof DiscordAPIError)) return undefined;
  if (thrown.code === RESTJSONErrorCodes.RequestEntityTooLarge || thrown.status === 413) {
    return hadFiles && abilities.fileBytes > 1 ? { ...abilities, fileBytes: 1 } : undefined;
  }
  if (thrown.code !== RESTJSONErrorCodes.MissingPermissions) return undefined;
  if (hadFiles) return { ...abilities, fileBytes: 0 };
  return abilities.embeds ? { ...abilities, embeds: false } : undefined;
}

export async function show(
  { interaction, context, responder, shelf }: Exchange,
  view: View,
  place: Place,
  presentation: Partial<Presentation> = {},
): Promise<void> {
  let abilities: Abilities | undefined = abilitiesOf(interaction);
  while (abilities) {
    const message = renderMessage(view, { shelf, askerId: context.caller.userId, ...presentation }, abilities);
    // A stored view has lost its files, so those on the message must stay.
    if (presentation.position && !presentation.source) message.body.attachments = undefined;
    await storedCallsSaved(shelf.database);
    try {
      return await responder.send(message, place);
    } catch (thrown) {
      abilities = lesser(abilities, message.files.length > 0, thrown);
      if (!abilities) throw thrown;
    }
  }
}

export function holdToPace({ pace, context }: Exchange, cost: number): void {
  const refusal = pace.refusal(context.caller, cost);
  if (refusal) throw refusal;
}
