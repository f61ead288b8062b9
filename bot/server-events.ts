import { GatewayDispatchEvents, type GatewayDispatchPayload } from "discord.js";
import type { App } from "../commands/app.js";
import { channelDeleted, roleDeleted, serverJoined, serverLeft, serversListed } from "../commands/desk/lifecycle.js";

/** What the records must learn from an event, if anything. */
export function choreFor(app: App, { t, d }: GatewayDispatchPayload): (() => void) | undefined {
  switch (t) {
    case GatewayDispatchEvents.Ready: {
      // A new session lists all the servers of its shard, those in an outage too.
      const [shard, count] = d.shard ?? [0, 1];
      const present = d.guilds.map(({ id }) => id);
      return () => serversListed(app, present, (id) => (BigInt(id) >> 22n) % BigInt(count) === BigInt(shard));
    }
    case GatewayDispatchEvents.GuildCreate: {
      // The id alone, so that the rest of a large event can be collected while the chore waits.
      const { id } = d;
      return () => serverJoined(app, id);
    }
    case GatewayDispatchEvents.GuildDelete:
      // An outage is announced in the same way as a removal.
      return d.unavailable ? undefined : () => serverLeft(app, d.id);
    case GatewayDispatchEvents.ChannelDelete:
    case GatewayDispatchEvents.ThreadDelete:
      return () => channelDeleted(app, d.guild_id ?? "", d.id);
    case GatewayDispatchEvents.GuildRoleDelete:
      return () => roleDeleted(app, d.guild_id, d.role_id);
    default:
      return undefined;
  }
}
