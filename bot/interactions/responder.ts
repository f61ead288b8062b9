import {
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import { type Message, pingOf } from "../render/message.js";
import type { Interaction } from "./interaction.js";

/** A new message for everyone or for the caller alone, or the message whose control was used. */
export type Place = "public" | "private" | "replace";

export const PLACEHOLDER = "Answered.";

function idOf(message: unknown): string | undefined {
  return (message as { id?: string } | null | undefined)?.id;
}

/** A request that is tried again after a 500 or a reset may have got through the first time. */
function unlessAcknowledged(thrown: unknown): void {
  const { InteractionHasAlreadyBeenAcknowledged } = RESTJSONErrorCodes;
  if (!(thrown instanceof DiscordAPIError && thrown.code === InteractionHasAlreadyBeenAcknowledged)) throw thrown;
}

/** Answers one interaction, by whichever requests what has already been sent allows. */
export class Responder {
  private deferral?: { place: Place; sent: Promise<unknown> };
  private timer?: NodeJS.Timeout;
  /** Discord names the message that a first answer made only when asked to. */
  wantsMessageId = false;
  messageId?: string;

  constructor(
    private readonly rest: REST,
    private readonly interaction: Interaction,
  ) {}

  get deferred(): boolean {
    return this.deferral !== undefined;
  }

  /** Tells Discord that an answer is coming, unless it has come by then. */
  deferAfter(delayMs: number, place: Place): void {
    this.timer = setTimeout(() => {
      const sent =
        place === "replace"
          ? this.callback(InteractionResponseType.DeferredMessageUpdate)
          : this.callback(InteractionResponseType.DeferredChannelMessageWithSource, {
              flags: place === "private" ? MessageFlags.Ephemeral : undefined,
            });
      // Its failure is met when the answer is sent.
      sent.catch(() => undefined);
      this.deferral = { place, sent };
    }, delayMs);
  }

  async send({ body, files }: Message, place: Place): Promise<void> {
    clearTimeout(this.timer);
    const fresh = place === "private" ? { ...body, flags: MessageFlags.Ephemeral } : body;
    if (!this.deferral) {
      const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
      const made = await this.callback(place === "replace" ? UpdateMessage : ChannelMessageWithSource, fresh, files);
      this.messageId = idOf(
        (made as Partial<RESTPostAPIInteractionCallbackWithResponseResult> | null)?.resource?.message,
      );
      return;
    }
    await this.deferral.sent.catch(unlessAcknowledged);
    // An edit notifies nobody, so a ping needs a new message.
    if (this.deferral.place === place && !body.allowed_mentions?.roles) {
      this.messageId = idOf(await this.rest.patch(this.original, { auth: false, body, files }));
      return;
    }
    // A deferred message cannot change who sees it, and a follow-up would only fill it. So fill it first, then drop it.
    const placeholder = this.deferral.place !== "replace";
    if (placeholder)
      await this.rest.patch(this.original, { auth: false, body: { ...pingOf({}), content: PLACEHOLDER } });
    const { application_id, token } = this.interaction;
    this.messageId = idOf(
      await this.rest.post(Routes.webhook(application_id, token), { auth: false, body: fresh, files }),
    );
    if (placeholder) await this.rest.delete(this.original, { auth: false });
  }

  /** Through the bot's own token, since that of the interaction which posted it lasts only 15 minutes. */
  async editElsewhere(channelId: string, messageId: string, body: Message["body"]): Promise<void> {
    await this.rest.patch(Routes.channelMessage(channelId, messageId), { body });
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  async openModal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.callback(InteractionResponseType.Modal, modal);
  }

  async deleteMessage(): Promise<void> {
    await this.callback(InteractionResponseType.DeferredMessageUpdate);
    await this.rest.delete(this.original, { auth: false });
  }

  private get original(): `/${string}` {
    // Routes.webhookMessage would write the @ as %40.
    return `${Routes.webhook(this.interaction.application_id, this.interaction.token)}/messages/@original`;
  }

  private callback(type: InteractionResponseType, data?: object, files?: Message["files"]): Promise<unknown> {
    const { id, token } = this.interaction;
    const query = this.wantsMessageId ? new URLSearchParams({ with_response: "true" }) : undefined;
    return this.rest.post(Routes.interactionCallback(id, token), { auth: false, body: { type, data }, files, query });
  }
}
