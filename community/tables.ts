import { Failure } from "../base/failure.js";
import { now, type ServerStore } from "./server-store.js";

export const MOVES_TO_UNDO = 50;

/** Every name is the game's own full name for the thing. */
export interface TableSeat {
  /** Null once that member has been forgotten; anyone can then take the seat. */
  userId: string | null;
  faction: string;
  technologies: string[];
  planets: string[];
  exhausted: string[];
  effects: string[];
  /** It has yet to choose its starting technologies. */
  choosing: boolean;
}

/** One change to a table, with the seats as it left them. No seats means that the game has ended. */
export interface Move {
  game: string;
  seats: TableSeat[];
  summary: string;
  at: string;
  /** False for the oldest move kept, once those before it have been dropped. */
  undoable: boolean;
}

export interface Table extends Move {
  /** The last move's id. It is never reused, so a control can tell that the table has changed since it was posted. */
  moveId: number;
}

type Row = Omit<Table, "seats" | "undoable"> & { seats: string; undoable: number };

const MOVES = `SELECT id AS moveId, game, seats, summary, at, undoable FROM table_moves
  WHERE server_id = @server AND channel_id = @channelId`;

function fromRow(row: Row): Table {
  return { ...row, seats: JSON.parse(row.seats), undoable: row.undoable === 1 };
}

export class Tables {
  constructor(private readonly store: ServerStore) {}

  private latest(channelId: string, limit: number): Table[] {
    return this.store.all<Row>(`${MOVES} ORDER BY id DESC LIMIT @limit`, { channelId, limit }).map(fromRow);
  }

  /** The game in progress in a channel or thread. */
  at(channelId: string): Table | undefined {
    const [table] = this.latest(channelId, 1);
    return table?.seats.length ? table : undefined;
  }

  channelIds(): string[] {
    const sql = "SELECT DISTINCT channel_id AS id FROM table_moves WHERE server_id = @server ORDER BY channel_id";
    return this.store.all<{ id: string }>(sql).map(({ id }) => id);
  }

  /** Oldest first. */
  moves(channelId: string): Move[] {
    return this.latest(channelId, -1)
      .reverse()
      .map(({ moveId: _, ...move }) => move);
  }

  /** Call it inside the write that read the table, so that two changes at once cannot undo each other. */
  move(channelId: string, change: Pick<Move, "game" | "seats" | "summary">): Table {
    const move = { ...change, at: now(), undoable: true };
    return { ...move, moveId: this.append(channelId, move) };
  }

  append(channelId: string, move: Move): number {
    const { id } = this.store.run(
      `INSERT INTO table_moves (server_id, channel_id, game, seats, summary, at, undoable)
        VALUES (@server, @channelId, @game, @seats, @summary, @at, @undoable)`,
      { ...move, channelId, seats: JSON.stringify(move.seats), undoable: Number(move.undoable) },
    );
    const oldest = this.store.get<Row>(`${MOVES} ORDER BY id DESC LIMIT 1 OFFSET @kept`, {
      channelId,
      kept: MOVES_TO_UNDO,
    });
    if (oldest) {
      const values = { channelId, id: oldest.moveId };
      this.store.run(
        "DELETE FROM table_moves WHERE server_id = @server AND channel_id = @channelId AND id < @id",
        values,
      );
      this.store.run("UPDATE table_moves SET undoable = 0 WHERE server_id = @server AND id = @id", values);
    }
    return id;
  }

  /** Takes back the last move, and gives it. `check` sees it and the one before, and may refuse by throwing. */
  undo(channelId: string, check: (last: Table, before: Table | undefined) => void): Table {
    return this.store.write(() => {
      const [last, before] = this.latest(channelId, 2);
      if (!last) throw new Failure("no-table", "There is nothing to undo here. /table join starts a table.");
      check(last, before);
      if (!last.undoable) {
        throw new Failure(
          "nothing-to-undo",
          `Only the last ${MOVES_TO_UNDO} changes can be undone. /table gain and /table lose correct a seat.`,
        );
      }
      this.store.run("DELETE FROM table_moves WHERE server_id = @server AND id = @id", { id: last.moveId });
      return last;
    });
  }

  remove(channelId: string): void {
    this.store.run("DELETE FROM table_moves WHERE server_id = @server AND channel_id = @channelId", { channelId });
  }

  /** Drops every game that ended before an instant, with the moves that led to it. */
  removeEnded(before: string): void {
    const ends = this.store.all<{ channelId: string; id: number }>(
      "SELECT channel_id AS channelId, id FROM table_moves WHERE server_id = @server AND seats = '[]' AND at < @before",
      { before },
    );
    for (const end of ends) {
      this.store.run(
        "DELETE FROM table_moves WHERE server_id = @server AND channel_id = @channelId AND id <= @id",
        end,
      );
    }
  }

  /** Vacates their seats, in earlier moves too, so that no undo brings the id back. Gives the number of tables. */
  forget(userId: string): number {
    const rows = this.store.all<{ id: number; channelId: string; seats: string }>(
      `SELECT id, channel_id AS channelId, seats FROM table_moves WHERE server_id = @server
        AND EXISTS (SELECT 1 FROM json_each(seats) WHERE value ->> 'userId' = @userId)`,
      { userId },
    );
    for (const { id, seats } of rows) {
      const vacated = (JSON.parse(seats) as TableSeat[]).map((seat) =>
        seat.userId === userId ? { ...seat, userId: null } : seat,
      );
      const sql = "UPDATE table_moves SET seats = @seats WHERE server_id = @server AND id = @id";
      this.store.run(sql, { id, seats: JSON.stringify(vacated) });
    }
    return new Set(rows.map(({ channelId }) => channelId)).size;
  }
}
