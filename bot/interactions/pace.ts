import { Failure } from "../../base/failure.js";
import { counted } from "../../base/phrasing.js";
import type { Caller } from "../../commands/framework/command.js";

const MINUTE_MS = 60_000;

/** Allows each key `perMinute` at once, and as many again over each minute. 0 allows everything. */
class Allowance {
  /** When each key will have its whole allowance back. */
  private readonly restoredAt = new Map<string, number>();
  private sweptAt = 0;

  constructor(private readonly perMinute: number) {}

  private after(key: string, cost: number, now: number): number {
    const share = Math.min(cost / this.perMinute, 1);
    return Math.max(this.restoredAt.get(key) ?? 0, now) + Math.floor(share * MINUTE_MS * 1024) / 1024;
  }

  waitMs(key: string, cost: number, now: number): number {
    return this.perMinute ? this.after(key, cost, now) - now - MINUTE_MS : 0;
  }

  spend(key: string, cost: number, now: number): void {
    if (this.perMinute) this.restoredAt.set(key, this.after(key, cost, now));
    if (now - this.sweptAt < MINUTE_MS / 6) return;
    this.sweptAt = now;
    for (const [other, at] of this.restoredAt) if (at <= now) this.restoredAt.delete(other);
  }
}

/** Keeps one member or server from starving the rest. */
export class Pace {
  private readonly members: Allowance;
  private readonly servers: Allowance;

  constructor({ memberLimit, serverLimit }: { memberLimit: number; serverLimit: number }) {
    this.members = new Allowance(memberLimit);
    this.servers = new Allowance(serverLimit);
  }

  /** Counts a request, or gives the reason to refuse it. What is refused is not counted against anyone. */
  refusal({ userId, serverId }: Caller, cost: number, now = Math.floor(performance.now())): Failure | undefined {
    const memberWait = this.members.waitMs(userId, cost, now);
    const serverWait = serverId ? this.servers.waitMs(serverId, cost, now) : 0;
    if (memberWait > 0 || serverWait > 0) {
      const who = memberWait > 0 ? "You are" : "This server is";
      const wait = counted(Math.ceil(Math.max(memberWait, serverWait) / 1000), "second");
      return new Failure("too-fast", `${who} asking faster than tablejudge allows. Please try again in ${wait}.`);
    }
    this.members.spend(userId, cost, now);
    if (serverId) this.servers.spend(serverId, cost, now);
    return undefined;
  }
}
