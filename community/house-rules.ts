import { Failure } from "../base/failure.js";
import type { Citation, Citations } from "./citations.js";
import { withoutMember } from "./mentions.js";
import { topicTerms } from "./precedent/topic-words.js";
import { now, type ServerStore } from "./server-store.js";

export interface HouseRule {
  number: number;
  /** The rule that it amends. */
  citation: Citation;
  text: string;
  /** Null once that member has been forgotten. */
  judgeId: string | null;
  at: string;
}

type Row = Omit<HouseRule, "citation"> & { citationId: number };

const HOUSE_RULES = `SELECT number, citation_id AS citationId, text, judge_id AS judgeId, at FROM house_rules
  WHERE server_id = @server`;

export class HouseRules {
  constructor(
    private readonly store: ServerStore,
    private readonly citations: Citations,
  ) {}

  private fromRow({ number, citationId, text, judgeId, at }: Row): HouseRule {
    return { number, citation: this.citations.get(citationId), text, judgeId, at };
  }

  all(): HouseRule[] {
    return this.store.all<Row>(`${HOUSE_RULES} ORDER BY number`).map((row) => this.fromRow(row));
  }

  /** Those that hold every telling word of a search. */
  about(game: string, search: string, limit: number): HouseRule[] {
    const wanted = topicTerms(search);
    const sql = `${HOUSE_RULES} AND citation_id IN
      (SELECT id FROM citations WHERE server_id = @server AND game = @game) ORDER BY number` as const;
    const holdsAll = ({ text }: Row): boolean => {
      const terms = topicTerms(text);
      return wanted.every((term) => terms.includes(term));
    };
    const rows = wanted.length ? this.store.all<Row>(sql, { game }).filter(holdsAll) : [];
    return rows.slice(0, limit).map((row) => this.fromRow(row));
  }

  amending(citationIds: number[]): HouseRule[] {
    const sql = `${HOUSE_RULES} AND citation_id IN (SELECT value FROM json_each(@ids)) ORDER BY number` as const;
    return this.store.all<Row>(sql, { ids: JSON.stringify(citationIds) }).map((row) => this.fromRow(row));
  }

  require(number: number): HouseRule {
    const row = this.store.get<Row>(`${HOUSE_RULES} AND number = @number`, { number });
    if (row) return this.fromRow(row);
    throw new Failure(
      "not-found",
      `This server has no house rule #${number}. /houserule list shows those that it has.`,
    );
  }

  add(citation: Citation, text: string, judgeId: string): HouseRule {
    return this.store.write(() =>
      this.put({ number: this.store.takeNumber("house-rule"), citation, text, judgeId, at: now() }),
    );
  }

  /** `change` sees the house rule under the write lock, and may refuse by throwing. */
  edit(
    number: number,
    judgeId: string,
    change: (current: HouseRule) => Pick<HouseRule, "citation" | "text">,
  ): HouseRule {
    return this.store.write(() => this.put({ ...change(this.require(number)), number, judgeId, at: now() }));
  }

  /** Stores a whole record under a number that was taken for it. */
  put(rule: HouseRule): HouseRule {
    const { citation, ...values } = rule;
    this.store.run("INSERT OR REPLACE INTO house_rules VALUES (@server, @number, @citationId, @text, @judgeId, @at)", {
      ...values,
      citationId: this.citations.idOf(citation),
    });
    return rule;
  }

  remove(number: number): HouseRule {
    return this.store.write(() => {
      const rule = this.require(number);
      this.store.run("DELETE FROM house_rules WHERE server_id = @server AND number = @number", { number });
      return rule;
    });
  }

  forget(userId: string): number {
    const holding = this.all().filter(
      ({ judgeId, text }) => judgeId === userId || withoutMember(text, userId) !== text,
    );
    for (const rule of holding) {
      this.put({
        ...rule,
        text: withoutMember(rule.text, userId),
        judgeId: rule.judgeId === userId ? null : rule.judgeId,
      });
    }
    return holding.length;
  }
}
