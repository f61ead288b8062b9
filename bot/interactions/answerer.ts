import { DiscordAPIError, HTTPError, InteractionType, type REST, RESTJSONErrorCodes } from "discord.js";
import type { App } from "../../commands/app.js";
import { failureOutcome } from "../../commands/dispatch.js";
import { describeError, type Log } from "../log.js";
import type { Settings } from "../settings.js";
import { answerAutocomplete, answerCommand } from "./commands.js";
import { answerControl } from "./controls.js";
import { type Exchange, show } from "./exchange.js";
import { callerOf, type Interaction, interactionSchema } from "./interaction.js";
import { Pace } from "./pace.js";
import { Responder } from "./responder.js";
import { typedCall } from "./typed-call.js";

const KINDS: Record<number, string> = {
  [InteractionType.ApplicationCommand]: "command",
  [InteractionType.MessageComponent]: "control",
  [InteractionType.ApplicationCommandAutocomplete]: "autocomplete",
  [InteractionType.ModalSubmit]: "modal",
};

/** After these, Discord takes no answer to the interaction. */
const PAST_ANSWERING: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.UnknownChannel,
];

export interface Handled {
  kind: string;
  command: string;
  /** `ok`, a failure's code, or `undelivered`. */
  outcome: string;
  ms: number;
}

function isUndeliverable(thrown: unknown): boolean {
  return thrown instanceof HTTPError || (thrown instanceof DiscordAPIError && PAST_ANSWERING.includes(thrown.code));
}

/** The one boundary around interactions: each is answered if it can be, and recorded, and nothing is thrown. */
export class Answerer {
  private readonly inFlight = new Set<Promise<void>>();
  private readonly commandPace: Pace;
  /** Counted apart, so that typing never uses up a member's commands. */
  private readonly typingPace: Pace;
  onHandled?: (handled: Handled) => void;

  constructor(
    private readonly app: App,
    private readonly rest: REST,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {
    this.commandPace = new Pace(settings);
    this.typingPace = new Pace(settings);
  }

  get busyWith(): number {
    return this.inFlight.size;
  }

  receive(payload: unknown): void {
    const { data: interaction, error } = interactionSchema.safeParse(payload);
    if (!interaction || !KINDS[interaction.type]) {
      this.log.warn({ at: error?.issues[0]?.path.join(".") }, "Ignored an interaction of an unknown shape");
      return;
    }
    const work = this.handle(interaction).finally(() => this.inFlight.delete(work));
    this.inFlight.add(work);
  }

  async finished(): Promise<void> {
    while (this.inFlight.size) await Promise.allSettled(this.inFlight);
  }

  private async handle(interaction: Interaction): Promise<void> {
    const started = performance.now();
    const caller = callerOf(interaction);
    const typing = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    const exchange: Exchange = {
      interaction,
      context: { app: this.app, caller },
      responder: new Responder(this.rest, interaction),
      shelf: { database: this.app.database, scope: caller.serverId ?? caller.channelId },
      pace: typing ? this.typingPace : this.commandPace,
      record: {},
    };
    let undelivered: unknown;
    try {
      await this.answerOrApologise(exchange, typing);
    } catch (thrown) {
      undelivered = thrown;
    }
    this.report(exchange, performance.now() - started, undelivered);
  }

  private async answerOrApologise(exchange: Exchange, typing: boolean): Promise<void> {
    const { interaction, record, responder } = exchange;
    try {
      if (typing) await answerAutocomplete(exchange, typedCall(interaction, this.settings.apiUrl));
      else if (interaction.type !== InteractionType.ApplicationCommand) await answerControl(exchange);
      else await answerCommand(exchange, typedCall(interaction, this.settings.apiUrl));
    } catch (thrown) {
      if (isUndeliverable(thrown)) throw thrown;
      record.outcome = failureOutcome(thrown);
      await (typing ? responder.suggest([]) : show(exchange, record.outcome.view, "private"));
    }
  }

  private report({ interaction, context, record, responder }: Exchange, ms: number, undelivered: unknown): void {
    const { command = "", options = {}, outcome } = record;
    const handled = {
      kind: KINDS[interaction.type] ?? "",
      command,
      outcome: undelivered ? "undelivered" : (outcome?.error?.code ?? "ok"),
      ms: Math.round(ms * 10) / 10,
    };
    this.onHandled?.(handled);
    if (!undelivered && !outcome?.fault && !this.log.isLevelEnabled("debug")) return;
    const entry = {
      ...handled,
      interaction: interaction.id,
      server: context.caller.serverId,
      deferred: responder.deferred,
    };
    const described = (thrown: unknown): object =>
      describeError(thrown, [
        interaction.token,
        ...Object.values(options).filter((value) => typeof value === "string"),
      ]);
    if (outcome?.fault) this.log.error({ ...entry, error: described(outcome.fault) }, "A command failed");
    if (undelivered) this.log.warn({ ...entry, error: described(undelivered) }, "Discord did not take an answer");
    else this.log.debug(entry, "Answered");
  }
}
