import { Failure } from "../base/failure.js";
import type { Citation } from "./citations.js";
import { withoutMember } from "./mentions.js";
import { ago, now, type ServerStore } from "./server-store.js";

export const DISPUTE_STATUSES = ["open", "upheld", "ruled", "withdrawn"] as const;

/** How often the judges can be pinged. A dispute past these is still posted, quietly. */
export const PINGS = { minutes: 10, perMember: 3, perServer: 20 } as const;

export const OPEN_PER_MEMBER = 50;

/** What the card first showed. It is kept so that a judge upholds what they read, whatever has changed since. */
export interface Finding {
  verdict: string;
  answer: string;
  steps: string[];
  /** The facts that the question was read as, and those that were assumed. */
  facts: string[];
  cited: Citation[];
  near: Citation[];
}

export interface Dispute {
  number: number;
  key: string;
  game: string;
  channelId: string;
  askerId: string | null;
  question: string;
  finding: Finding;
  pinged: boolean;
  openedAt: string;
  status: (typeof DISPUTE_STATUSES)[number];
  closerId: string | null;
  closedAt: string | null;
  rulingNumber: number | null;
}

export interface Closed {
  dispute: Dispute;
  /** Where its first card was posted, if that is known. */
  card?: string;
}

type Opening = Pick<Dispute, "game" | "channelId" | "question" | "finding"> & { askerId: string };
type Closing = Pick<Dispute, "status" | "rulingNumber">;
type Row = Omit<Dispute, "finding" | "pinged"> & { finding: string; pinged: number };

const DISPUTES = `SELECT number, key, game, channel_id AS channelId, asker_id AS askerId, question, finding, pinged,
  opened_at AS openedAt, status, closer_id AS closerId, closed_at AS closedAt, ruling_number AS rulingNumber
  FROM disputes WHERE server_id = @server`;

function fromRow(row: Row): Dispute {
  return { ...row, finding: JSON.parse(row.finding), pinged: row.pinged === 1 };
}

export class Disputes {
  constructor(private readonly store: ServerStore) {}

  all(): Dispute[] {
    return this.store.all<Row>(`${DISPUTES} ORDER BY number`).map(fromRow);
  }

  /** The longest waiting first. */
  waiting(limit: number): Dispute[] {
    return this.store.all<Row>(`${DISPUTES} AND status = 'open' ORDER BY number LIMIT @limit`, { limit }).map(fromRow);
  }

  count(): { all: number; open: number } {
    const sql = `SELECT count(*) AS "all", count(*) FILTER (WHERE status = 'open') AS open FROM disputes
      WHERE server_id = @server`;
    return this.store.get(sql) ?? { all: 0, open: 0 };
  }

  require(number: number): Dispute {
    const row = this.store.get<Row>(`${DISPUTES} AND number = @number`, { number });
    if (row) return fromRow(row);
    throw new Failure("not-found", `This server has no dispute #${number}. /disputes lists the open ones.`);
  }

  withKey(key: string): Dispute {
    const row = this.store.get<Row>(`${DISPUTES} AND key = @key`, { key });
    if (row) return fromRow(row);
    throw new Failure("not-found", "This server has no such dispute. /disputes lists the open ones.");
  }

  /** `pinged` says whether the ping that was wanted may be sent. */
  open(opening: Opening, wantsPing: boolean): Dispute {
    return this.store.write(() => {
      this.checkRoom(opening.askerId);
      return this.put({
        ...opening,
        number: this.store.takeNumber("dispute"),
        key: crypto.randomUUID().slice(-12),
        pinged: wantsPing && this.mayPing(opening.askerId),
        openedAt: now(),
        status: "open",
        closerId: null,
        closedAt: null,
        rulingNumber: null,
      });
    });
  }

  /** Of two who close it at once, only the first runs `decide`; the other is told how it ended. */
  close(key: string, closerId: string, decide: (dispute: Dispute) => Closing): Closed {
    return this.store.write(() => {
      const dispute = this.withKey(key);
      if (dispute.status !== "open") {
        const how =
          dispute.rulingNumber === null
            ? "was already withdrawn"
            : `was already settled, as ruling #${dispute.rulingNumber}`;
        throw new Failure("already-closed", `Dispute #${dispute.number} ${how}, so nothing was changed.`);
      }
      const closed = this.put({ ...dispute, ...decide(dispute), closerId, closedAt: now() });
      const sql = "DELETE FROM dispute_cards WHERE server_id = @server AND key = @key RETURNING address";
      return { dispute: closed, card: this.store.get<{ address: string }>(sql, { key })?.address };
    });
  }

  /** Remembers where its card was posted, unless it has been closed meanwhile. */
  noteCard(key: string, address: string): void {
    this.store.run(
      `INSERT OR REPLACE INTO dispute_cards
       SELECT server_id, key, @address FROM disputes WHERE server_id = @server AND key = @key AND status = 'open'`,
      { key, address },
    );
  }

  /** Stores a whole record under a number that was taken for it. */
  put(dispute: Dispute): Dispute {
    this.store.run(
      `INSERT OR REPLACE INTO disputes VALUES (@server, @number, @key, @game, @channelId, @askerId, @question, @finding,
        @pinged, @openedAt, @status, @closerId, @closedAt, @rulingNumber)`,
      { ...dispute, finding: JSON.stringify(dispute.finding), pinged: Number(dispute.pinged) },
    );
    return dispute;
  }

  /** A dispute holds its ruling's question, so it goes when that ruling is removed. */
  removeSettledBy(rulingNumber: number): void {
    const sql = "DELETE FROM disputes WHERE server_id = @server AND ruling_number = @rulingNumber";
    this.store.run(sql, { rulingNumber });
  }

  removeWithdrawn(before: string): void {
    const sql = "DELETE FROM disputes WHERE server_id = @server AND status = 'withdrawn' AND closed_at < @before";
    this.store.run(sql, { before });
  }

  forget(userId: string): number {
    const holding = this.store.all<Row>(
      `${DISPUTES} AND (@userId IN (asker_id, closer_id) OR instr(question, @userId))`,
      { userId },
    );
    const unless = (id: string | null): string | null => (id === userId ? null : id);
    for (const row of holding) {
      // The finding can quote the question, as words that were not understood.
      const words = { question: withoutMember(row.question, userId), finding: withoutMember(row.finding, userId) };
      this.put(fromRow({ ...row, ...words, askerId: unless(row.askerId), closerId: unless(row.closerId) }));
    }
    return holding.length;
  }

  private checkRoom(askerId: string): void {
    const sql =
      "SELECT count(*) AS n FROM disputes WHERE server_id = @server AND status = 'open' AND asker_id = @askerId";
    if ((this.store.get<{ n: number }>(sql, { askerId })?.n ?? 0) < OPEN_PER_MEMBER) return;
    throw new Failure(
      "too-many",
      `You already have ${OPEN_PER_MEMBER} disputes waiting for a judge. Withdraw one, or wait for a ruling.`,
    );
  }

  private mayPing(askerId: string): boolean {
    const recent = this.store.all<{ askerId: string | null }>(
      "SELECT asker_id AS askerId FROM disputes WHERE server_id = @server AND opened_at > @since AND pinged",
      { since: ago(PINGS.minutes * 60_000) },
    );
    const own = recent.filter((dispute) => dispute.askerId === askerId);
    return own.length < PINGS.perMember && recent.length < PINGS.perServer;
  }
}
