import type { ServerStore } from "./server-store.js";

/** A rule as it stood when it was cited. */
export interface Citation {
  game: string;
  address: string;
  document: string;
  edition: string;
  authority: string;
  title: string | null;
  words: string;
}

/** What to quote for it. Only its number is known of a rule that a bundled summary stood in for. */
export function wordsOf({ words, title, authority }: Citation): string {
  if (words) return words;
  return authority === "summary" ? `(a rule of ${title ?? "a topic"} that only the full book has)` : (title ?? "");
}

/** Each is stored once, however many rulings and house rules share it. */
export class Citations {
  constructor(private readonly store: ServerStore) {}

  idOf(citation: Citation): number {
    const known = this.store.get<{ id: number }>(
      `SELECT id FROM citations WHERE server_id = @server AND game = @game AND address = @address
        AND document = @document AND edition = @edition AND authority = @authority AND title IS @title AND words = @words`,
      { ...citation },
    );
    const insert = `INSERT INTO citations (server_id, game, address, document, edition, authority, title, words)
      VALUES (@server, @game, @address, @document, @edition, @authority, @title, @words)`;
    return (known ?? this.store.run(insert, { ...citation })).id;
  }

  get(id: number): Citation {
    const citation = this.store.get<Citation>(
      `SELECT game, address, document, edition, authority, title, words FROM citations
        WHERE server_id = @server AND id = @id`,
      { id },
    );
    if (!citation) throw new Error(`Citation ${id} is missing`);
    return citation;
  }

  ids(game: string): number[] {
    const sql = "SELECT json_group_array(id) AS ids FROM citations WHERE server_id = @server AND game = @game";
    return JSON.parse(this.store.get<{ ids: string }>(sql, { game })?.ids ?? "[]");
  }
}
