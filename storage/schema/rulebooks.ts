export const rulebooks = `
  -- owner is a server's id, or '' for what every server sees.
  CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner TEXT NOT NULL,
    game TEXT NOT NULL,
    -- The game's name as it was typed; its first document's is the one shown.
    game_name TEXT NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    bundled INTEGER NOT NULL,
    UNIQUE (owner, game, name, bundled)
  ) STRICT;

  -- An edition and its sections never change and their ids are never reused, so whatever is cached by id stays true.
  CREATE TABLE editions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    -- The live edition with the highest sequence is the current one.
    sequence INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('draft', 'live', 'withdrawn')),
    label TEXT NOT NULL,
    title TEXT NOT NULL,
    authority TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    -- Where it was read from, and with which --prefix, so that it can be read again.
    origin TEXT,
    prefix TEXT,
    imported_at TEXT NOT NULL,
    -- Of its files and sections together, for a server's quota.
    bytes INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX editions_by_document ON editions (document_id, sequence);

  -- The original bytes, so that a better parser can rebuild the sections.
  CREATE TABLE edition_files (
    edition_id INTEGER NOT NULL REFERENCES editions ON DELETE CASCADE,
    name TEXT NOT NULL,
    bytes BLOB NOT NULL
  ) STRICT;
  CREATE INDEX edition_files_by_edition ON edition_files (edition_id);

  -- Ids follow reading order. terms and refs are JSON lists, of defined terms and of the addresses referred to.
  CREATE TABLE sections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    edition_id INTEGER NOT NULL REFERENCES editions ON DELETE CASCADE,
    parent_id INTEGER,
    address TEXT NOT NULL,
    numbered INTEGER NOT NULL,
    title TEXT,
    text TEXT NOT NULL,
    kind TEXT NOT NULL,
    terms TEXT NOT NULL,
    refs TEXT NOT NULL,
    page INTEGER,
    UNIQUE (edition_id, address)
  ) STRICT;

  CREATE TABLE edition_pins (
    edition_id INTEGER NOT NULL REFERENCES editions ON DELETE CASCADE,
    server_id TEXT NOT NULL,
    PRIMARY KEY (edition_id, server_id)
  ) STRICT;
`;
