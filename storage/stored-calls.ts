import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "./database.js";
import { storageFailure } from "./faults.js";
import { withPragmas } from "./write-lock.js";

const DAY_MS = 86_400_000;

export const STORED_CALL_LIMITS = {
  days: 90,
  charactersPerScope: 4_000_000,
  rows: 500_000,
  /** Held in memory while the database cannot be written to. */
  unsaved: 2_000,
} as const;

interface StoredCall {
  scope: string;
  key: string;
  payload: string;
}

interface Backlog {
  unsaved: Map<string, StoredCall>;
  /** Scopes that have grown since they were last held to their limit. */
  grown: Set<string>;
  saving?: Promise<void>;
}

const backlogs = new WeakMap<Database, Backlog>();

function backlogOf(database: Database): Backlog {
  const backlog = backlogs.get(database) ?? { unsaved: new Map(), grown: new Set() };
  backlogs.set(database, backlog);
  return backlog;
}

/**
 * A reply must not wait for the disk or for an import, nor fail with them. So these writes outlast a crash but perhaps
 * not a power cut, and are left for later if the database is busy, full or read-only.
 */
function writeIfPossible(database: Database, work: () => void): boolean {
  try {
    withPragmas(database, { busy_timeout: 0, synchronous: 1 }, () => database.transaction(work));
    return true;
  } catch (thrown) {
    if (!storageFailure(thrown)) throw thrown;
    return false;
  }
}

/** Writes the calls that have been given keys. Call it before anyone is shown those keys. */
export function saveStoredCalls(database: Database): void {
  const { unsaved, grown } = backlogOf(database);
  if (unsaved.size === 0) return;
  const saved = writeIfPossible(database, () => {
    for (const call of unsaved.values()) {
      database.run(
        "INSERT OR REPLACE INTO stored_calls (scope, key, used_at, payload) VALUES (:scope, :key, :now, :payload)",
        { ...call, now: Date.now() },
      );
      grown.add(call.scope);
    }
  });
  if (saved) unsaved.clear();
}

/** As `saveStoredCalls`, but the replies of one turn of the event loop share a transaction. */
export function storedCallsSaved(database: Database): Promise<void> | undefined {
  const backlog = backlogOf(database);
  if (backlog.unsaved.size === 0) return undefined;
  backlog.saving ??= nextTurn().then(() => {
    backlog.saving = undefined;
    saveStoredCalls(database);
  });
  return backlog.saving;
}

/** Gives the key that `storedCall` finds the payload by. The same payload always has the same key. */
export function storeCall(database: Database, scope: string, payload: string): string {
  const key = createHash("sha256").update(payload).digest("base64url").slice(0, 22);
  const recent = database.get(
    "SELECT 1 FROM stored_calls WHERE scope = ? AND key = ? AND used_at > ?",
    scope,
    key,
    Date.now() - DAY_MS,
  );
  if (recent) return key;
  const { unsaved } = backlogOf(database);
  unsaved.set(`${scope} ${key}`, { scope, key, payload });
  const [oldest] = unsaved.keys();
  if (oldest && unsaved.size > STORED_CALL_LIMITS.unsaved) unsaved.delete(oldest);
  return key;
}

export function storedCall(database: Database, scope: string, key: string): string | undefined {
  const found =
    backlogOf(database).unsaved.get(`${scope} ${key}`) ??
    database.get<StoredCall>("SELECT payload FROM stored_calls WHERE scope = ? AND key = ?", scope, key);
  return found?.payload;
}

/** Drops what is past its lifetime, and the oldest of whatever is past a limit. */
export function pruneStoredCalls(database: Database, now = Date.now()): void {
  const { days, rows, charactersPerScope } = STORED_CALL_LIMITS;
  const { grown } = backlogOf(database);
  const pruned = writeIfPossible(database, () => {
    database.run("DELETE FROM stored_calls WHERE used_at < ?", now - days * DAY_MS);
    database.run("DELETE FROM stored_calls WHERE id <= (SELECT max(id) FROM stored_calls) - ?", rows);
    for (const scope of grown) {
      database.run(
        `DELETE FROM stored_calls WHERE id IN (
           SELECT id FROM (
             SELECT id, sum(length(payload)) OVER (ORDER BY id DESC) AS kept FROM stored_calls WHERE scope = ?
           ) WHERE kept > ?)`,
        scope,
        charactersPerScope,
      );
    }
  });
  if (pruned) grown.clear();
}

/** Erases a server's stored calls: all of them, or those that hold one member's id. */
export function eraseStoredCalls(database: Database, serverId: string, memberId = ""): void {
  database.run("DELETE FROM stored_calls WHERE scope = ? AND instr(payload, ?)", serverId, memberId);
  const { unsaved } = backlogOf(database);
  for (const [name, { scope, payload }] of unsaved) {
    if (scope === serverId && payload.includes(memberId)) unsaved.delete(name);
  }
}
