import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "./database.js";
import { storageFailure } from "./faults.js";

/** Runs `work` under other values of some pragmas. */
export function withPragmas<Result>(
  { connection }: Database,
  pragmas: Record<string, number>,
  work: () => Result,
): Result {
  const assign = (values: [string, unknown][]): void => {
    connection.exec(values.map(([name, value]) => `PRAGMA ${name} = ${value};`).join(""));
  };
  const before = Object.keys(pragmas).map((name): [string, unknown] => [
    name,
    connection.pragma(name, { simple: true }),
  ]);
  assign(Object.entries(pragmas));
  try {
    return work();
  } finally {
    assign(before);
  }
}

function isLocked(database: Database): boolean {
  try {
    withPragmas(database, { busy_timeout: 0 }, () => database.transaction(() => undefined));
    return false;
  } catch (thrown) {
    return storageFailure(thrown)?.code === "storage-busy";
  }
}

/**
 * Waits while another process writes, and says whether it finished in time. SQLite's own wait would block the thread,
 * and with it every other answer.
 */
export async function writeLockFreed(database: Database, patienceMs: number): Promise<boolean> {
  const deadline = Date.now() + patienceMs;
  while (isLocked(database)) {
    if (Date.now() >= deadline) return false;
    await sleep(50);
  }
  return true;
}
