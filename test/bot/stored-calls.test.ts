import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { type Database, openDatabase } from "../../storage/database.js";
import {
  eraseStoredCalls,
  pruneStoredCalls,
  STORED_CALL_LIMITS,
  saveStoredCalls,
  storeCall,
  storedCall,
} from "../../storage/stored-calls.js";

const DAY_MS = 86_400_000;

let folder: string;
let database: Database;
let other: Database;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "tablejudge-"));
  database = openDatabase(folder);
  other = openDatabase(folder);
});
afterEach(() => {
  database.close();
  other.close();
  rmSync(folder, { recursive: true });
});

function saved(scope: string, payload: string): string {
  const key = storeCall(database, scope, payload);
  saveStoredCalls(database);
  return key;
}

test("a call is kept for its lifetime, and no longer", () => {
  const key = saved("a", "call");
  pruneStoredCalls(database, Date.now() + 89 * DAY_MS);
  expect(storedCall(other, "a", key)).toBe("call");
  pruneStoredCalls(database, Date.now() + 91 * DAY_MS);
  expect(storedCall(other, "a", key)).toBeUndefined();
});

test("a server past its share loses its own oldest calls, and nobody else's", () => {
  const quiet = saved("quiet", "call");
  const keys = [..."abcde"].map((letter) => saved("busy", letter.repeat(STORED_CALL_LIMITS.charactersPerScope / 4)));
  pruneStoredCalls(database);
  expect(keys.map((key) => storedCall(database, "busy", key)?.[0])).toEqual([undefined, ..."bcde"]);
  expect(storedCall(database, "quiet", quiet)).toBe("call");
});

test.each([
  ["busy", () => other.connection.exec("BEGIN IMMEDIATE"), () => other.connection.exec("COMMIT")],
  ["read-only", () => database.connection.pragma("query_only = 1"), () => database.connection.pragma("query_only = 0")],
])("a call works while the database is %s, and is saved afterwards", (_, begin, end) => {
  begin();
  const key = saved("a", "call");
  expect([storedCall(database, "a", key), storedCall(other, "a", key)]).toEqual(["call", undefined]);
  end();
  saveStoredCalls(database);
  expect(storedCall(other, "a", key)).toBe("call");
});

test("saving a call leaves other writes as durable and as patient as they were", () => {
  const pragmas = () =>
    ["synchronous", "busy_timeout"].map((name) => database.connection.pragma(name, { simple: true }));
  const before = pragmas();
  saved("a", "call");
  expect(pragmas()).toEqual(before);
});

test("erasing reaches one member's calls or one server's, saved or not", () => {
  const calls: [string, string][] = [
    ["a", saved("a", "for 111")],
    ["a", saved("a", "for 222")],
    ["b", saved("b", "for 111")],
    ["a", storeCall(database, "a", "by 111")],
  ];
  const left = () => calls.map(([scope, key]) => storedCall(database, scope, key));
  eraseStoredCalls(database, "a", "111");
  expect(left()).toEqual([undefined, "for 222", "for 111", undefined]);
  eraseStoredCalls(database, "a");
  expect(left()).toEqual([undefined, undefined, "for 111", undefined]);
});
