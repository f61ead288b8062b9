import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { APIGatewaySessionStartLimit } from "discord.js";
import { z } from "zod";

/** A drop is routine, and interactions wait only three seconds, so the first tries are not delayed. */
const FREE_FAILURES = 2;
/** At this pace one shard stays under Discord's 1,000 new sessions a day. */
const LONGEST_MS = 120_000;

/** @param sharing How many shards draw on the day's sessions, where each try uses one. */
export function delayAfter(failures: number, sharing = 1): number {
  return failures <= FREE_FAILURES ? 0 : Math.min(1_000 * 2 ** (failures - FREE_FAILURES - 1), LONGEST_MS * sharing);
}

/**
 * Discord resets the token of a bot that uses up its day's sessions, as one in a crash loop would. Once half are gone,
 * the rest are spread over what is left of the day. Discord keeps the count, so it holds across restarts and hosts.
 */
export function sessionDelay({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shards: number): number {
  return remaining >= total / 2 ? 0 : Math.ceil(reset_after / Math.max(1, Math.floor(remaining / shards) - 1));
}

const streakSchema = z.object({ failures: z.number(), at: z.number() });

/** The failures to connect since the last success, kept in a file so that a restart does not begin again at once. */
export class FailureStreak {
  private readonly file: string;
  private streak = { failures: 0, at: 0 };

  constructor(dataFolder: string) {
    this.file = join(dataFolder, "connection-failures.json");
    this.tolerating(() => {
      this.streak = streakSchema.parse(JSON.parse(readFileSync(this.file, "utf8")));
    });
  }

  get waitMs(): number {
    const delay = delayAfter(this.streak.failures);
    return Math.max(0, Math.min(delay, this.streak.at + delay - Date.now()));
  }

  add(): void {
    this.streak = { failures: this.streak.failures + 1, at: Date.now() };
    this.tolerating(() => writeFileSync(this.file, JSON.stringify(this.streak)));
  }

  clear(): void {
    this.streak = { failures: 0, at: 0 };
    this.tolerating(() => rmSync(this.file, { force: true }));
  }

  private tolerating(work: () => void): void {
    try {
      work();
    } catch {
      // Without the file, the streak still holds within this process.
    }
  }
}
