import type { Database } from "../storage/database.js";

/** A statement that does not name its server is a type error. */
type ServerSql = `${string}@server${string}`;
type Values = Record<string, string | number | null>;

export type Counter = "ruling" | "house-rule" | "dispute";

/** The database as one server may see it. `@server` is bound here, and no caller can give it another value. */
export class ServerStore {
  /** How many statements have been run through it that may have changed something. */
  writes = 0;

  constructor(
    private readonly database: Database,
    private readonly server: string,
  ) {}

  all<Row>(sql: ServerSql, values: Values = {}): Row[] {
    return this.database.all(sql, { ...values, server: this.server });
  }

  get<Row>(sql: ServerSql, values: Values = {}): Row | undefined {
    return this.database.get(sql, { ...values, server: this.server });
  }

  run(sql: ServerSql, values: Values = {}): { changes: number; id: number } {
    this.writes++;
    return this.database.run(sql, { ...values, server: this.server });
  }

  /** One transaction. A server that changes something is in use, so it no longer waits to be erased. */
  write<Result>(work: () => Result): Result {
    return this.database.transaction(() => {
      this.run(`INSERT INTO servers (id) VALUES (@server)
        ON CONFLICT DO UPDATE SET left_at = NULL WHERE left_at IS NOT NULL`);
      return work();
    });
  }

  lastNumber(name: Counter): number {
    const sql = "SELECT last FROM counters WHERE server_id = @server AND name = @name";
    return this.get<{ last: number }>(sql, { name })?.last ?? 0;
  }

  /** The next number, or `wanted` if that is later. */
  takeNumber(name: Counter, wanted = 1): number {
    const last = Math.max(wanted, this.lastNumber(name) + 1);
    this.run("INSERT OR REPLACE INTO counters VALUES (@server, @name, @last)", { name, last });
    return last;
  }
}

export function now(): string {
  return new Date().toISOString();
}

export function ago(milliseconds: number): string {
  return new Date(Date.now() - milliseconds).toISOString();
}
