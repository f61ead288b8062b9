import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Failure } from "../../../base/failure.js";
import { packagePath } from "../../../base/package-path.js";
import type { App } from "../../app.js";
import type { Reply, Transfers } from "./transfer-thread.js";

/** Each that waits may hold a whole file in memory. */
export const MOST_AT_ONCE = 5;

let queue: Promise<unknown> = Promise.resolve();
let queued = 0;

async function inThread<Result>(workerData: object): Promise<Result> {
  const worker = new Worker(packagePath("dist/commands/desk/data/transfer-thread.js"), { workerData, execArgv: [] });
  const [reply] = (await once(worker, "message")) as [Reply<Result>];
  if ("result" in reply) return reply.result;
  throw new Failure(reply.code, reply.message);
}

/**
 * Exports or imports on a thread with its own connection, since thousands of records take seconds and the bot must keep
 * answering. Transfers take turns, so together they use one core.
 */
export async function offThread<Kind extends keyof Transfers>(
  { dataFolder }: App,
  kind: Kind,
  serverId: string,
  input: Parameters<Transfers[Kind]>[2],
): Promise<Awaited<ReturnType<Transfers[Kind]>>> {
  if (queued >= MOST_AT_ONCE) {
    throw new Failure("busy", "Too many exports and imports are waiting. Try again in a minute.");
  }
  queued++;
  const result = queue
    .then(() => inThread<Awaited<ReturnType<Transfers[Kind]>>>({ dataFolder, kind, serverId, input }))
    .finally(() => queued--);
  queue = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}
