const DISCORD_EPOCH = 1_420_070_400_000n;

let made = 0n;

/** A new id. With `shard`, one that Discord would route there as a server's. */
export function snowflake([shard, count]: [shard: number, count: number] = [0, 1]): string {
  const now = BigInt(Date.now()) - DISCORD_EPOCH;
  const time = now - (now % BigInt(count)) + BigInt(shard);
  return String((time << 22n) | (made++ & 0x3fffffn));
}

export function shardOf(serverId: string | undefined, count: number): number {
  return serverId ? Number((BigInt(serverId) >> 22n) % BigInt(count)) : 0;
}

export const APPLICATION_ID = "100000000000000001";
export const TOKEN = "stand-in.token.for-tests";
