export const storedCalls = `
  -- What a button or menu does, where that is too long to travel with it. Ids follow the order of last use.
  CREATE TABLE stored_calls (
    id INTEGER PRIMARY KEY,
    -- A server's id, or the channel's id for a direct message.
    scope TEXT NOT NULL,
    key TEXT NOT NULL,
    used_at INTEGER NOT NULL,
    payload TEXT NOT NULL,
    UNIQUE (scope, key)
  ) STRICT;
  CREATE INDEX stored_calls_by_age ON stored_calls (used_at);
`;
