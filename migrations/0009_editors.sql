-- One row a sign-in link, which becomes the session of the browser that uses it. Both are stored as SHA-256.
CREATE TABLE editors (
  link TEXT PRIMARY KEY,
  name TEXT NOT NULL COLLATE NOCASE,
  session TEXT UNIQUE,
  expires_at TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Who changed the bank, and when. It holds no price.
CREATE TABLE history (
  entry INTEGER PRIMARY KEY,
  -- Names the change, so that a repeated write is known.
  id TEXT NOT NULL UNIQUE,
  at TEXT NOT NULL,
  -- Null for the holder of the admin token.
  editor TEXT,
  action TEXT NOT NULL,
  days INTEGER NOT NULL,
  -- The first few of those days, as [date, name].
  sample TEXT NOT NULL
) STRICT;
