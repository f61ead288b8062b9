export const community = `
  -- Everything below hangs from its server's row, so deleting that row erases it all.
  CREATE TABLE servers (
    id TEXT PRIMARY KEY,
    -- When the bot was removed from it; null while it is there.
    left_at TEXT
  ) STRICT;

  -- The servers that the bot was in when it last heard, to notice a removal that happened while it was offline.
CREATE TABLE memberships (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The last number given out, so that a removed record's number is never given again.
  CREATE TABLE counters (
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    last INTEGER NOT NULL,
    PRIMARY KEY (server_id, name)
  ) STRICT, WITHOUT ROWID;

  -- scope is a channel's id for a game, a game's id for expansions, and otherwise ''.
  CREATE TABLE settings (
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    scope TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (server_id, name, scope)
  ) STRICT, WITHOUT ROWID;

  -- A rule as it stood when it was cited. A row never changes and its id is never reused.
  CREATE TABLE citations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    address TEXT NOT NULL,
    document TEXT NOT NULL,
    edition TEXT NOT NULL,
    authority TEXT NOT NULL,
    title TEXT,
    words TEXT NOT NULL
  ) STRICT;
  CREATE INDEX citations_by_address ON citations (server_id, game, address, document, edition);

  CREATE TABLE rulings (
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (server_id, number)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX rulings_by_game ON rulings (server_id, game);

  -- The highest revision is the ruling as it stands. citation_ids is a JSON array.
  CREATE TABLE ruling_revisions (
    server_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    action TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    reason TEXT,
    citation_ids TEXT NOT NULL,
    judge_id TEXT,
    at TEXT NOT NULL,
    PRIMARY KEY (server_id, number, revision),
    FOREIGN KEY (server_id, number) REFERENCES rulings ON DELETE CASCADE
  ) STRICT;

  -- Derived from the revisions: what each ruling that stands cites now.
  CREATE TABLE ruling_citations (
    server_id TEXT NOT NULL,
    citation_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (server_id, citation_id, number),
    FOREIGN KEY (server_id, number) REFERENCES rulings ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX ruling_citations_by_ruling ON ruling_citations (server_id, number);

  -- Derived from the revisions: for each word, the rulings that hold it (community/precedent/term-index.ts).
  CREATE TABLE ruling_terms (
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    term TEXT NOT NULL,
    postings TEXT NOT NULL,
    PRIMARY KEY (server_id, game, term)
  ) STRICT;

  CREATE TABLE house_rules (
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    citation_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    judge_id TEXT,
    at TEXT NOT NULL,
    PRIMARY KEY (server_id, number)
  ) STRICT;

  CREATE TABLE disputes (
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- What a card's buttons carry: numbers repeat between servers, and start again after an erasure.
    key TEXT NOT NULL,
    game TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    asker_id TEXT,
    question TEXT NOT NULL,
    -- JSON: the adjudicator's verdict and the nearest rules, as the card first showed them.
    finding TEXT NOT NULL,
    pinged INTEGER NOT NULL,
    opened_at TEXT NOT NULL,
    status TEXT NOT NULL,
    closer_id TEXT,
    closed_at TEXT,
    ruling_number INTEGER,
    PRIMARY KEY (server_id, number),
    UNIQUE (server_id, key)
  ) STRICT;
  CREATE INDEX disputes_by_status ON disputes (server_id, status, number);
  CREATE INDEX disputes_by_time ON disputes (server_id, opened_at);

  -- Where an open dispute's card was posted. It means nothing on another server, so it is in no export.
CREATE TABLE dispute_cards (
  server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  key TEXT NOT NULL,
  address TEXT NOT NULL,
  PRIMARY KEY (server_id, key)
) STRICT, WITHOUT ROWID;

-- A channel's table is its last move's seats (JSON), so undoing a move is deleting its row.
  CREATE TABLE table_moves (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id TEXT NOT NULL,
    game TEXT NOT NULL,
    seats TEXT NOT NULL,
    summary TEXT NOT NULL,
    at TEXT NOT NULL,
    undoable INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX table_moves_by_channel ON table_moves (server_id, channel_id, id);
`;
