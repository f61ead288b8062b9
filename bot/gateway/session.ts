import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  type ClientOptions,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  SimpleShardingStrategy,
} from "discord.js";
import { Failure } from "../../base/failure.js";
import { describeError, type Log } from "../log.js";
import type { Settings } from "../settings.js";
import { delayAfter } from "./back-off.js";

export const TOKEN_REFUSED =
  "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page, and set the new one.";

const FATAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REFUSED,
  [GatewayCloseCodes.InvalidShard]: "Discord refused the shards. Check TABLEJUDGE_SHARDS and TABLEJUDGE_SHARD_COUNT.",
  [GatewayCloseCodes.ShardingRequired]:
    "Discord needs more shards. Raise TABLEJUDGE_SHARD_COUNT if it is set, and start again.",
};

interface ShardState {
  connected: boolean;
  failures: number;
  readyAt: number;
  notBefore: number;
}

export interface SessionListener {
  event(packet: GatewayDispatchPayload, shardId: number): void;
  /** A shard failed to connect, or lost its connection, and will try again. */
  dropped(): void;
  /** Discord closed the connection for a reason that trying again cannot mend. */
  refused(failure: Failure): void;
}

/**
 * The bot reads events as they arrive, and each interaction says all that it needs. Left alone, discord.js would go on
 * to cache every channel, role and member that it hears of. It is shown only what keeps a session going.
 */
function keepOutOfCaches(packet: { t: string; d: unknown }): void {
  const { Ready, Resumed, GuildCreate, GuildDelete } = GatewayDispatchEvents;
  if (packet.t === GuildCreate) packet.d = { id: (packet.d as { id: string }).id, unavailable: true };
  else if (packet.t !== Ready && packet.t !== Resumed && packet.t !== GuildDelete)
    Object.assign(packet, { t: "HANDLED", d: null });
}

/** One discord.js client, from login to its end. It resumes and reconnects its shards itself. */
export class Session {
  private readonly client: Client;
  private readonly shards = new Map<number, ShardState>();
  private readonly ended = new AbortController();

  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
    private readonly listener: SessionListener,
  ) {
    this.client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: settings.shards?.ids ?? "auto",
      shardCount: settings.shards?.count ?? 1,
      rest: settings.apiUrl ? { api: settings.apiUrl } : {},
      ws: { buildStrategy: this.pacedStrategy },
    });
    this.client.on(Events.Raw, (packet: GatewayDispatchPayload, shardId: number) => this.heard(packet, shardId));
    this.client.on(Events.ShardReconnecting, (shardId) => this.dropped(shardId));
    this.client.on(Events.ShardDisconnect, ({ code }) => {
      const advice = FATAL_CLOSES[code] ?? `Discord closed the connection with code ${code}. Upgrade tablejudge.`;
      listener.refused(new Failure("discord-refused", advice));
    });
    this.client.on(Events.ShardError, (error, shard) =>
      log.debug({ shard, error: describeError(error) }, "Gateway error"),
    );
    this.client.on(Events.Error, (error) => log.error({ error: describeError(error) }, "discord.js failed"));
  }

  get status(): { shards: number; connected: number; servers: number } {
    const connected = [...this.shards.values()].filter((shard) => shard.connected).length;
    return { shards: this.client.ws.shards.size, connected, servers: this.client.guilds.cache.size };
  }

  /** Resolves when every shard is connected. */
  async open(): Promise<void> {
    await this.client.login(this.settings.token);
  }

  async close(): Promise<void> {
    this.ended.abort();
    await this.client.destroy();
  }

  /**
   * discord.js reconnects every half second for ever, even once destroyed, and has no setting for it. It asks for the
   * shard's session before each try, so that is where a try is held back.
   */
  private readonly pacedStrategy: NonNullable<ClientOptions["ws"]>["buildStrategy"] = (manager) => {
    const { retrieveSessionInfo } = manager.options;
    manager.options.retrieveSessionInfo = async (shardId) => {
      const { signal } = this.ended;
      const wait = this.stateOf(shardId).notBefore - Date.now();
      if (wait > 0) await sleep(wait, undefined, { signal }).catch(() => undefined);
      return signal.aborted ? new Promise<never>(() => undefined) : retrieveSessionInfo(shardId);
    };
    return new SimpleShardingStrategy(manager);
  };

  private stateOf(shardId: number): ShardState {
    const state = this.shards.get(shardId) ?? { connected: false, failures: 0, readyAt: 0, notBefore: 0 };
    this.shards.set(shardId, state);
    return state;
  }

  private heard(packet: GatewayDispatchPayload, shardId: number): void {
    if (packet.t === GatewayDispatchEvents.Ready || packet.t === GatewayDispatchEvents.Resumed) {
      const resumed = packet.t === GatewayDispatchEvents.Resumed;
      // Resuming costs nothing, while a new session that keeps dropping uses up the day's allowance.
      Object.assign(this.stateOf(shardId), { connected: true, readyAt: Date.now() }, resumed && { failures: 0 });
      this.log.info({ shard: shardId }, resumed ? "Resumed" : "Connected");
    }
    try {
      this.listener.event(packet, shardId);
    } catch (thrown) {
      this.log.error({ event: packet.t, error: describeError(thrown) }, "Could not act on an event");
    }
    keepOutOfCaches(packet);
  }

  private dropped(shardId: number): void {
    if (this.ended.signal.aborted) return;
    const state = this.stateOf(shardId);
    const sharing = state.connected ? (this.client.options.shardCount ?? 1) : 1;
    // A session that outlasts the longest wait ends its shard's run of failures.
    const lasted = state.connected && Date.now() - state.readyAt > delayAfter(Number.POSITIVE_INFINITY, sharing);
    state.failures = lasted ? 1 : state.failures + 1;
    state.connected = false;
    const waitMs = delayAfter(state.failures, sharing);
    state.notBefore = Date.now() + waitMs;
    this.log.warn({ shard: shardId, waitMs }, "Lost the connection to Discord, and will try again");
    this.listener.dropped();
  }
}
