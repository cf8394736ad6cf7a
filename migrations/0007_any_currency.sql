-- A price may be up to 999,999,999,999 minor units. SQLite changes a CHECK only by copying the table.
CREATE TABLE wider_puzzles (
  date TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  package TEXT,
  currency TEXT NOT NULL,
  price_cents INTEGER NOT NULL CHECK (price_cents BETWEEN 1 AND 999999999999),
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
  photo_retry_at TEXT NOT NULL DEFAULT '',
  sku TEXT,
  wrong_prices TEXT NOT NULL DEFAULT '[]'
) STRICT, WITHOUT ROWID;

INSERT INTO wider_puzzles SELECT * FROM puzzles;
DROP TABLE puzzles;
ALTER TABLE wider_puzzles RENAME TO puzzles;
CREATE INDEX photos_to_fetch ON puzzles (date) WHERE photo IS NULL AND source GLOB 'http*';

-- The zone of the last deploy, against which the next is checked. It is null before the first.
ALTER TABLE site ADD COLUMN time_zone TEXT;
UPDATE site SET time_zone = 'UTC' WHERE bank_version <> '' OR EXISTS (SELECT 1 FROM jobs);
