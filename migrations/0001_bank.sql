-- Dates are UTC, written YYYY-MM-DD. Instants are written YYYY-MM-DDTHH:MM:SS.mmmZ. Both sort as text.

CREATE TABLE site (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  -- The date of puzzle #1, and the FIRST_PUZZLE_DATE setting, at the first real import.
  first_date TEXT,
  first_date_setting TEXT,
  -- Changes with each import, correction and withdrawal.
  bank_version TEXT NOT NULL DEFAULT '',
  -- What the last import left out, so that a repeated commit gives the same answer.
  left_out TEXT NOT NULL DEFAULT '[]',
  -- The playable days as [first, last, held until], so that no game has to scan the puzzles.
  runs TEXT NOT NULL DEFAULT '[]',
  published_through TEXT,
  -- Part of the cache key of every rendered page.
  revision INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO site (id) VALUES (1);

CREATE TABLE puzzles (
  date TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  package TEXT,
  currency TEXT NOT NULL,
  price_cents INTEGER NOT NULL CHECK (price_cents BETWEEN 1 AND 99999999),
  item_key TEXT NOT NULL,
  former_keys TEXT NOT NULL DEFAULT '[]',
  -- The price is secret until this day is over: the last day on which the item is scheduled.
  reveal_date TEXT NOT NULL,
  bank_version TEXT NOT NULL,
  demo INTEGER NOT NULL DEFAULT 0,
  withdrawn INTEGER NOT NULL DEFAULT 0,
  source TEXT,
  photo TEXT,
  photo_error TEXT,
  photo_failures INTEGER NOT NULL DEFAULT 0,
  photo_retry_at TEXT NOT NULL DEFAULT ''
) STRICT, WITHOUT ROWID;

CREATE INDEX photos_to_fetch ON puzzles (date) WHERE photo IS NULL AND source GLOB 'http*';

-- A chunk is one row, so staging costs almost none of the free daily writes.
CREATE TABLE import_chunks (
  import_id TEXT NOT NULL,
  chunk INTEGER NOT NULL,
  changes TEXT NOT NULL,
  staged_at TEXT NOT NULL,
  PRIMARY KEY (import_id, chunk)
) STRICT, WITHOUT ROWID;

CREATE VIEW staged_changes AS
SELECT import_id, value ->> 'op' AS op, value ->> 'date' AS date, value ->> 'itemKey' AS item_key, value AS change
FROM import_chunks, json_each(changes);

-- Empty except inside the batch that commits an import.
CREATE VIEW accepted_changes AS
SELECT * FROM staged_changes
WHERE import_id = (SELECT bank_version FROM site)
  AND date NOT IN (SELECT value ->> 'date' FROM site, json_each(left_out));

CREATE TABLE jobs (
  job TEXT PRIMARY KEY,
  ran_at TEXT NOT NULL,
  outcome TEXT NOT NULL,
  failures INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
