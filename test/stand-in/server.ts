import type { Discord } from "./discord.js";
import { snowflake } from "./ids.js";
import { type Channel, Member, type Standing } from "./member.js";
import type { Json } from "./rules.js";

const SIZE = { channels: 30, roles: 15 };

export interface ServerOptions {
  /** False for a server that has not added the bot, where members use it as their own app. */
  added?: boolean;
  shard?: [shard: number, count: number];
}

function description(id: string): Json {
  const roles = Array.from({ length: SIZE.roles }, (_, at) => ({
    id: at ? snowflake() : id,
    name: `role ${at}`,
    permissions: "0",
    position: at,
  }));
  const channels = Array.from({ length: SIZE.channels }, (_, at) => ({
    id: snowflake(),
    type: 0,
    name: `channel-${at}`,
    position: at,
    permission_overwrites: [],
  }));
  return {
    id,
    name: "A games club",
    unavailable: false,
    member_count: 50,
    roles,
    channels,
    threads: [],
    members: [],
    emojis: [],
  };
}

/** A Discord server. Its members start in `general`. */
export class Server {
  readonly id: string;
  readonly general: Channel;

  constructor(
    private readonly discord: Discord,
    { added = true, shard }: ServerOptions = {},
  ) {
    this.id = snowflake(shard);
    this.general = this.channel();
    if (added) this.addBot();
  }

  member(standing: Partial<Standing> = {}): Member {
    return new Member(this.discord, this.general, { admin: false, roles: [], ...standing });
  }

  /** A new role's id. */
  role(): string {
    return snowflake();
  }

  channel(settings: Partial<Channel> = {}): Channel {
    return { id: snowflake(), type: 0, guild_id: this.id, parent_id: snowflake(), ...settings };
  }

  thread(parent = this.general): Channel {
    return this.channel({ type: 11, parent_id: parent.id });
  }

  deleteChannel({ id, type, parent_id }: Channel): void {
    this.tell(type === 11 ? "THREAD_DELETE" : "CHANNEL_DELETE", { id, type, parent_id, guild_id: this.id });
  }

  deleteRole(id: string): void {
    this.tell("GUILD_ROLE_DELETE", { guild_id: this.id, role_id: id });
  }

  addBot(): void {
    this.discord.gateway.servers.set(this.id, description(this.id));
    this.tell("GUILD_CREATE", this.discord.gateway.servers.get(this.id));
  }

  removeBot(): void {
    this.discord.gateway.servers.delete(this.id);
    this.tell("GUILD_DELETE", { id: this.id });
  }

  /** An outage, which Discord announces with nearly the same event as a removal. */
  becomeUnavailable(): void {
    this.tell("GUILD_DELETE", { id: this.id, unavailable: true });
  }

  private tell(event: string, data: Json): void {
    if (this.discord.gateway.connectedShards.length) this.discord.gateway.dispatch(event, data, this.id);
  }
}

/** Someone in a direct message with the bot. */
export function directMessage(discord: Discord): Member {
  return new Member(discord, { id: snowflake(), type: 1 });
}
