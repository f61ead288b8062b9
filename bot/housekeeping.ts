import type { App } from "../commands/app.js";
import { eraseExpired } from "../commands/desk/lifecycle.js";
import { pruneStoredCalls, saveStoredCalls } from "../storage/stored-calls.js";
import { writeLockFreed } from "../storage/write-lock.js";
import { describeError, type Log } from "./log.js";

const MINUTE_MS = 60_000;
/** Servers announce themselves after a start, and one that has come back must be heard before anything is erased. */
const FIRST_ERASURE_MS = 10 * MINUTE_MS;
const ERASURE_MS = 6 * 60 * MINUTE_MS;

/** The writes that nobody waits for. They run in order, never while an import holds the database, and never throw. */
export class Housekeeping {
  private queue = Promise.resolve();
  private nextErasure = Date.now() + FIRST_ERASURE_MS;
  private readonly timer = setInterval(() => this.routine(), MINUTE_MS).unref();

  constructor(
    private readonly app: App,
    private readonly log: Log,
  ) {}

  add(chore: () => unknown): void {
    this.queue = this.queue
      .then(async () => {
        await writeLockFreed(this.app.database, MINUTE_MS);
        await chore();
      })
      .catch((thrown) => this.log.error({ error: describeError(thrown) }, "Housekeeping failed"));
  }

  finish(): Promise<void> {
    clearInterval(this.timer);
    this.add(() => saveStoredCalls(this.app.database));
    return this.queue;
  }

  private routine(): void {
    this.add(() => {
      saveStoredCalls(this.app.database);
      pruneStoredCalls(this.app.database);
    });
    if (Date.now() < this.nextErasure) return;
    this.nextErasure = Date.now() + ERASURE_MS;
    this.add(async () => {
      const servers = await eraseExpired(this.app);
      if (servers) this.log.info({ servers }, "Erased the data of servers that removed the bot");
    });
  }
}
