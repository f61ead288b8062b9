import type { ServerStore } from "../server-store.js";
import { topicTerms } from "./topic-words.js";

interface Indexed {
  number: number;
  game: string;
  question: string;
  answer: string;
  citations: { address: string }[];
}

/**
 * A ruling's number and how many terms its question has, packed in one integer. The count is zero where the term is
 * only in the answer or the citations.
 */
export type Posting = number;
const LENGTHS = 64;

export const numberOf = (posting: Posting): number => Math.floor(posting / LENGTHS);
export const questionLengthOf = (posting: Posting): number => posting % LENGTHS;

function postingsOf({ number, question, answer, citations }: Indexed): Map<string, Posting> {
  const asked = topicTerms(question);
  const rest = topicTerms([answer, ...citations.map(({ address }) => address)].join("\n"));
  return new Map([
    ...rest.map((term) => [term, number * LENGTHS] as const),
    ...asked.map((term) => [term, number * LENGTHS + Math.min(asked.length, LENGTHS - 1)] as const),
  ]);
}

/**
 * Which rulings hold which words, for each of a server's games. It is not FTS5, whose word counts span a whole table:
 * one server's rulings would change another's ranking. A term's postings are one JSON array, read in one step.
 */
export class TermIndex {
  constructor(private readonly store: ServerStore) {}

  postings(game: string, term: string): Posting[] {
    const sql = "SELECT postings FROM ruling_terms WHERE server_id = @server AND game = @game AND term = @term";
    return JSON.parse(this.store.get<{ postings: string }>(sql, { game, term })?.postings ?? "[]");
  }

  holderCount(game: string, term: string): number {
    const sql = `SELECT json_array_length(postings) AS n FROM ruling_terms
      WHERE server_id = @server AND game = @game AND term = @term`;
    return this.store.get<{ n: number }>(sql, { game, term })?.n ?? 0;
  }

  /** The terms that begin with a letter. */
  beginning(game: string, letter: string): string[] {
    const sql = `SELECT group_concat(term, ' ') AS terms FROM ruling_terms
      WHERE server_id = @server AND game = @game AND term >= @letter AND term < @letter || char(1114111)`;
    return this.store.get<{ terms: string | null }>(sql, { game, letter })?.terms?.split(" ") ?? [];
  }

  /** Those of some terms that a ruling holds. */
  among(game: string, terms: string[]): string[] {
    const sql = `SELECT term FROM json_each(@terms) CROSS JOIN ruling_terms
      WHERE server_id = @server AND game = @game AND term = value`;
    return this.store.all<{ term: string }>(sql, { game, terms: JSON.stringify(terms) }).map(({ term }) => term);
  }

  rulingCount(game: string): number {
    const sql = "SELECT count(*) AS n FROM rulings WHERE server_id = @server AND game = @game";
    return this.store.get<{ n: number }>(sql, { game })?.n ?? 0;
  }

  add(rulings: Indexed[]): void {
    for (const game of new Set(rulings.map((ruling) => ruling.game))) {
      const lists = new Map<string, Posting[]>();
      for (const ruling of rulings.filter((ruling) => ruling.game === game)) {
        for (const [term, posting] of postingsOf(ruling)) {
          const list = lists.get(term) ?? this.postings(game, term);
          lists.set(term, list);
          list.push(posting);
        }
      }
      for (const [term, list] of lists) this.save(game, term, list);
    }
  }

  remove(ruling: Indexed): void {
    for (const term of postingsOf(ruling).keys()) {
      const others = this.postings(ruling.game, term).filter((posting) => numberOf(posting) !== ruling.number);
      this.save(ruling.game, term, others);
    }
  }

  private save(game: string, term: string, postings: Posting[]): void {
    const sql = postings.length
      ? "INSERT OR REPLACE INTO ruling_terms VALUES (@server, @game, @term, @postings)"
      : "DELETE FROM ruling_terms WHERE server_id = @server AND game = @game AND term = @term";
    this.store.run(sql, { game, term, postings: JSON.stringify(postings) });
  }
}
