import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  DiscordAPIError,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  type REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from "discord.js";
import { Failure, messageOf } from "../../base/failure.js";
import type { Log } from "../log.js";
import type { Settings } from "../settings.js";
import { FailureStreak, sessionDelay } from "./back-off.js";
import { Session, TOKEN_REFUSED } from "./session.js";

const CLOSE_PATIENCE_MS = 2_000;

/** Keeps the bot connected until it is stopped or Discord refuses it. */
export class Connection {
  private session?: Session;
  private readonly streak: FailureStreak;
  private readonly refused = new AbortController();

  constructor(
    private readonly settings: Settings,
    private readonly rest: REST,
    private readonly log: Log,
    private readonly onEvent: (packet: GatewayDispatchPayload, shardId: number) => void,
  ) {
    this.streak = new FailureStreak(settings.dataFolder);
  }

  get status(): Session["status"] {
    return this.session?.status ?? { shards: 0, connected: 0, servers: 0 };
  }

  /** Resolves once stopped and disconnected. Throws a Failure if Discord refuses the bot. */
  async run(stop: AbortSignal): Promise<void> {
    const over = AbortSignal.any([stop, this.refused.signal]);
    const ended = over.aborted ? undefined : once(over, "abort");
    while (!over.aborted) {
      try {
        await Promise.race([this.connect(over), ended]);
        await ended;
      } catch (thrown) {
        if (thrown instanceof DiscordAPIError && thrown.status === 401) {
          this.refused.abort(new Failure("discord-refused", TOKEN_REFUSED));
        } else if (!over.aborted) {
          this.streak.add();
          this.log.warn({ reason: messageOf(thrown) }, "Could not connect to Discord, and will try again");
        }
      }
      await Promise.race([this.session?.close(), sleep(CLOSE_PATIENCE_MS, undefined, { ref: false })]);
      this.session = undefined;
    }
    if (this.refused.signal.aborted) throw this.refused.signal.reason;
  }

  private async pause(waitMs: number, why: string, signal: AbortSignal): Promise<void> {
    if (waitMs === 0) return;
    this.log.warn({ waitMs }, `Waiting before connecting, because ${why}`);
    await sleep(waitMs, undefined, { signal });
  }

  private async connect(signal: AbortSignal): Promise<void> {
    await this.pause(this.streak.waitMs, "the last tries failed", signal);
    const gateway = (await this.rest.get(Routes.gatewayBot(), { signal })) as RESTGetAPIGatewayBotResult;
    const shards = this.settings.shards?.ids.length ?? gateway.shards;
    await this.pause(sessionDelay(gateway.session_start_limit, shards), "few of today's sessions are left", signal);
    signal.throwIfAborted();
    this.session = new Session(this.settings, this.log, {
      event: (packet, shardId) => {
        if (packet.t === GatewayDispatchEvents.Ready || packet.t === GatewayDispatchEvents.Resumed) this.streak.clear();
        this.onEvent(packet, shardId);
      },
      dropped: () => {
        if (this.status.connected === 0) this.streak.add();
      },
      refused: (failure) => this.refused.abort(failure),
    });
    await this.session.open();
  }
}
