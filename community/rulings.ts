import { Failure } from "../base/failure.js";
import type { Citation, Citations } from "./citations.js";
import { withoutMember } from "./mentions.js";
import type { TermIndex } from "./precedent/term-index.js";
import { now, type ServerStore } from "./server-store.js";

export const RULING_ACTIONS = ["made", "amended", "overturned", "confirmed", "reinstated"] as const;

/** A ruling's whole state after one thing that a judge did to it. */
export interface Revision {
  action: (typeof RULING_ACTIONS)[number];
  question: string;
  answer: string;
  reason: string | null;
  citations: Citation[];
  /** Null once that member has been forgotten. */
  judgeId: string | null;
  at: string;
}

/** A judge's ruling as it stands. */
export interface Precedent extends Revision {
  number: number;
  game: string;
  revision: number;
}

export interface RulingRecord {
  number: number;
  game: string;
  /** Oldest first; never empty. */
  history: Revision[];
}

type Wording = Pick<Revision, "question" | "answer" | "citations">;
type Row = Omit<Precedent, "citations"> & { citationIds: string };

const REVISIONS = `SELECT number, game, revision, action, question, answer, reason, citation_ids AS citationIds,
  judge_id AS judgeId, at FROM rulings JOIN ruling_revisions USING (server_id, number)
  WHERE server_id = @server AND number = @number`;

export function stands({ action }: Pick<Revision, "action">): boolean {
  return action !== "overturned";
}

export class Rulings {
  constructor(
    private readonly store: ServerStore,
    private readonly citations: Citations,
    private readonly terms: TermIndex,
  ) {}

  private fromRow({ citationIds, ...row }: Row): Precedent {
    return { ...row, citations: (JSON.parse(citationIds) as number[]).map((id) => this.citations.get(id)) };
  }

  get(number: number): Precedent | undefined {
    const row = this.store.get<Row>(`${REVISIONS} ORDER BY revision DESC LIMIT 1`, { number });
    return row && this.fromRow(row);
  }

  require(number: number): Precedent {
    const ruling = this.get(number);
    if (ruling) return ruling;
    throw new Failure("not-found", `This server has no ruling #${number}. /ruling list shows those that it has.`);
  }

  history(number: number): Revision[] {
    return this.store.all<Row>(`${REVISIONS} ORDER BY revision`, { number }).map((row) => {
      const { action, question, answer, reason, citations, judgeId, at } = this.fromRow(row);
      return { action, question, answer, reason, citations, judgeId, at };
    });
  }

  records(): RulingRecord[] {
    return this.store
      .all<Omit<RulingRecord, "history">>("SELECT number, game FROM rulings WHERE server_id = @server ORDER BY number")
      .map((ruling) => ({ ...ruling, history: this.history(ruling.number) }));
  }

  /** Newest first. */
  numbers(limit: number, offset = 0): number[] {
    const sql = "SELECT number FROM rulings WHERE server_id = @server ORDER BY number DESC LIMIT @limit OFFSET @offset";
    return this.store.all<{ number: number }>(sql, { limit, offset }).map(({ number }) => number);
  }

  count(): number {
    return this.store.get<{ n: number }>("SELECT count(*) AS n FROM rulings WHERE server_id = @server")?.n ?? 0;
  }

  games(): string[] {
    // It steps from each game to the next in the index, where DISTINCT would read every ruling's entry.
    const sql = `WITH RECURSIVE games (game) AS (
        VALUES ('') UNION ALL
        SELECT (SELECT min(game) FROM rulings WHERE server_id = @server AND game > games.game)
        FROM games WHERE game IS NOT NULL
      ) SELECT game FROM games WHERE game > ''`;
    return this.store.all<{ game: string }>(sql).map(({ game }) => game);
  }

  /** The rulings that stand and cite any of these, newest first. */
  citing(citationIds: number[]): number[] {
    const sql = `SELECT DISTINCT number FROM json_each(@ids) CROSS JOIN ruling_citations
      WHERE server_id = @server AND citation_id = value ORDER BY number DESC`;
    return this.store.all<{ number: number }>(sql, { ids: JSON.stringify(citationIds) }).map(({ number }) => number);
  }

  add(game: string, wording: Wording, judgeId: string): Precedent {
    const history: Revision[] = [{ ...wording, action: "made", reason: null, judgeId, at: now() }];
    return this.store.write(() => {
      const number = this.store.takeNumber("ruling");
      this.insert([{ number, game, history }]);
      return this.require(number);
    });
  }

  /** Stores whole records under numbers that were taken for them. */
  insert(records: RulingRecord[]): void {
    for (const { number, game, history } of records) {
      this.store.run("INSERT INTO rulings VALUES (@server, @number, @game)", { number, game });
      for (const [i, revision] of history.entries()) this.append(number, i + 1, revision);
    }
    this.terms.add(
      records.flatMap(({ number, game, history }) => history.slice(-1).map((last) => ({ ...last, number, game }))),
    );
  }

  /** Adds to a ruling's history. `change` sees the ruling under the write lock, and may refuse by throwing. */
  revise(
    number: number,
    judgeId: string,
    change: (current: Precedent) => Partial<Wording> & Pick<Revision, "action" | "reason">,
  ): Precedent {
    return this.store.write(() => {
      const current = this.require(number);
      const revised = { ...current, ...change(current), revision: current.revision + 1, judgeId, at: now() };
      this.append(number, revised.revision, revised);
      this.terms.remove(current);
      this.terms.add([revised]);
      return revised;
    });
  }

  /** Deletes it and its history. */
  remove(number: number): void {
    this.store.write(() => {
      this.terms.remove(this.require(number));
      this.store.run("DELETE FROM rulings WHERE server_id = @server AND number = @number", { number });
    });
  }

  forget(userId: string): number {
    const holding = this.store.all<{ number: number }>(
      `SELECT DISTINCT number FROM ruling_revisions WHERE server_id = @server
        AND (judge_id = @userId OR instr(concat_ws(' ', question, answer, reason), @userId))`,
      { userId },
    );
    this.store.run("UPDATE ruling_revisions SET judge_id = NULL WHERE server_id = @server AND judge_id = @userId", {
      userId,
    });
    for (const { number } of holding) this.removeMentions(number, userId);
    return holding.length;
  }

  private removeMentions(number: number, userId: string): void {
    const rows = this.store.all<Row>(`${REVISIONS} AND instr(concat_ws(' ', question, answer, reason), @userId)`, {
      number,
      userId,
    });
    if (!rows.length) return;
    this.terms.remove(this.require(number));
    for (const { revision, question, answer, reason } of rows) {
      this.store.run(
        `UPDATE ruling_revisions SET question = @question, answer = @answer, reason = @reason
          WHERE server_id = @server AND number = @number AND revision = @revision`,
        {
          number,
          revision,
          question: withoutMember(question, userId),
          answer: withoutMember(answer, userId),
          reason: reason && withoutMember(reason, userId),
        },
      );
    }
    this.terms.add([this.require(number)]);
  }

  private append(number: number, revision: number, made: Revision): void {
    const { action, question, answer, reason, judgeId, at } = made;
    const ids = made.citations.map((citation) => this.citations.idOf(citation));
    this.store.run(
      `INSERT INTO ruling_revisions
        VALUES (@server, @number, @revision, @action, @question, @answer, @reason, @ids, @judgeId, @at)`,
      { number, revision, action, question, answer, reason, ids: JSON.stringify(ids), judgeId, at },
    );
    this.store.run(
      "DELETE FROM ruling_citations INDEXED BY ruling_citations_by_ruling WHERE server_id = @server AND number = @number",
      { number },
    );
    for (const id of stands(made) ? new Set(ids) : []) {
      this.store.run("INSERT INTO ruling_citations VALUES (@server, @id, @number)", { id, number });
    }
  }
}
