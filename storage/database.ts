import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { Failure, messageOf } from "../base/failure.js";
import { storageFailure } from "./faults.js";
import { MIGRATIONS } from "./migrations.js";

// Required rather than imported: Node scans an imported CommonJS package for its exports, which slows every start.
const Connection: typeof Sqlite = createRequire(import.meta.url)("better-sqlite3");

export const DATABASE_FILE = "tablejudge.db";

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

function formatVersion(connection: Sqlite.Database): number {
  const version = Number(connection.pragma("user_version", { simple: true }));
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
    const database = new Database(connection);
    if (version < MIGRATIONS.length) migrate(database);
    return database;
  } catch (thrown) {
    connection?.close();
    const failure = thrown instanceof Failure ? thrown : storageFailure(thrown);
    const advice = failure?.message ?? `${messageOf(thrown)}. Set TABLEJUDGE_DATA to a folder that can be written to.`;
    throw new Failure(failure?.code ?? "storage-failed", `Cannot open the data in ${dataFolder}. ${advice}`, {
      cause: thrown,
    });
  }
}
