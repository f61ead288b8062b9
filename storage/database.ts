import { existsSync, mkdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { Failure, messageOf } from "../base/failure.js";
import { storageFailure } from "./faults.js";
import { MIGRATIONS } from "./migrations.js";

// Required rather than imported: Node scans an imported CommonJS package for its exports, which slows every start.
export const Connection: typeof Sqlite = createRequire(import.meta.url)("better-sqlite3");

export const DATABASE_FILE = "tablejudge.db";
const LARGEST_VERIFIED = 512 * 1024 * 1024;

type Parameter = string | number | bigint | null | Uint8Array;
type Parameters = Parameter[] | [Record<string, Parameter>];

/** The one SQLite file. Statements are prepared once, and values are only ever bound. */
export class Database {
  private readonly statements = new Map<string, Sqlite.Statement>();

  constructor(readonly connection: Sqlite.Database) {}

  private prepared(sql: string): Sqlite.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  all<Row>(sql: string, ...parameters: Parameters): Row[] {
    return this.prepared(sql).all(...parameters) as Row[];
  }

  get<Row>(sql: string, ...parameters: Parameters): Row | undefined {
    return this.prepared(sql).get(...parameters) as Row | undefined;
  }

  run(sql: string, ...parameters: Parameters): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.prepared(sql).run(...parameters);
    return { changes, id: Number(lastInsertRowid) };
  }

  /** All or nothing. It takes the write lock first, so what it reads cannot change before it writes. */
  transaction<Result>(work: () => Result): Result {
    return this.connection.transaction(work).immediate();
  }

  /** Reads that see the data as it was at one moment. */
  snapshot<Result>(work: () => Result): Result {
    return this.connection.transaction(work).deferred();
  }

  close(): void {
    this.connection.close();
  }
}

/** Refuses a database that this version must not touch. */
function formatVersion(connection: Sqlite.Database): number {
  const version = Number(connection.pragma("user_version", { simple: true }));
  // One statement, so that it cannot straddle another process's first migration.
  const foreign = "SELECT 1 FROM sqlite_schema, pragma_user_version WHERE user_version = 0 LIMIT 1";
  if (version === 0 && connection.prepare(foreign).get()) {
    throw new Failure("storage-foreign", "The file is another program's database, and has been left as it is.");
  }
  if (version <= MIGRATIONS.length) return version;
  throw new Failure(
    "storage-newer",
    `The database is from a newer tablejudge (format ${version}; this one reads up to ${MIGRATIONS.length}), and has been left as it is. Upgrade tablejudge, or restore a backup that this version made.`,
  );
}

function migrate(database: Database): void {
  database.transaction(() => {
    // Asked again under the lock, since another process may have been first.
    for (const migration of MIGRATIONS.slice(formatVersion(database.connection))) database.connection.exec(migration);
    database.connection.pragma(`user_version = ${MIGRATIONS.length}`);
  });
}

export function using<Result>(connection: Sqlite.Database, work: (connection: Sqlite.Database) => Result): Result {
  try {
    return work(connection);
  } finally {
    connection.close();
  }
}

/** The format version of a database file that this version can open, after reading every page. It changes nothing. */
export function inspect(path: string): number {
  return using(new Connection(path, { readonly: true, fileMustExist: true }), (connection) => {
    const version = formatVersion(connection);
    if (connection.pragma("quick_check(1)", { simple: true }) === "ok") return version;
    throw Object.assign(new Error("quick_check failed"), { code: "SQLITE_CORRUPT" });
  });
}

function cannotOpen(dataFolder: string, thrown: unknown): Failure {
  const failure = thrown instanceof Failure ? thrown : storageFailure(thrown);
  const advice = failure?.message ?? `${messageOf(thrown)}. Set TABLEJUDGE_DATA to a folder that can be written to.`;
  return new Failure(failure?.code ?? "storage-failed", `Cannot open the data in ${dataFolder}. ${advice}`, {
    cause: thrown,
  });
}

/** Finds damage that no query has met yet, before anything is written over it. A huge database is left to `doctor`. */
export function refuseIfDamaged(dataFolder: string): void {
  const path = join(dataFolder, DATABASE_FILE);
  try {
    if (existsSync(path) && statSync(path).size <= LARGEST_VERIFIED) inspect(path);
  } catch (thrown) {
    throw cannotOpen(dataFolder, thrown);
  }
}

export function openDatabase(dataFolder: string): Database {
  let connection: Sqlite.Database | undefined;
  try {
    mkdirSync(dataFolder, { recursive: true });
    connection = new Connection(join(dataFolder, DATABASE_FILE));
    const version = formatVersion(connection);
    connection.pragma("journal_mode = WAL");
    // A change that was confirmed must outlast a power cut too.
    connection.pragma("synchronous = FULL");
    connection.pragma("foreign_keys = ON");
    // What a server or a member has had erased must not linger in free pages.
    connection.pragma("secure_delete = ON");
    const database = new Database(connection);
    if (version < MIGRATIONS.length) migrate(database);
    return database;
  } catch (thrown) {
    connection?.close();
    throw cannotOpen(dataFolder, thrown);
  }
}
