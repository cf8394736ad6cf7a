ALTER TABLE puzzles ADD COLUMN sku TEXT;
-- The prices that a puzzle had before it was corrected, in cents.
ALTER TABLE puzzles ADD COLUMN wrong_prices TEXT NOT NULL DEFAULT '[]';

-- Once a day has been corrected or filled again, only the games of this version of its puzzle are counted.
CREATE TABLE counted_versions (
  date TEXT NOT NULL,
  game TEXT NOT NULL,
  bank_version TEXT NOT NULL,
  PRIMARY KEY (date, game)
) STRICT, WITHOUT ROWID;

-- Puzzles that are out of play. Their days are free, and they are kept so that an old list cannot bring them back.
CREATE TABLE withdrawals (
  date TEXT NOT NULL,
  item_key TEXT NOT NULL,
  name TEXT NOT NULL,
  package TEXT,
  sku TEXT,
  currency TEXT NOT NULL,
  price_cents INTEGER NOT NULL,
  former_keys TEXT NOT NULL,
  wrong_prices TEXT NOT NULL,
  source TEXT,
  photo TEXT,
  demo INTEGER NOT NULL,
  -- It was withdrawn before its day began, so its price is still a secret.
  unseen INTEGER NOT NULL,
  PRIMARY KEY (date, item_key)
) STRICT, WITHOUT ROWID;

INSERT INTO withdrawals
SELECT date, item_key, name, package, sku, currency, price_cents, former_keys, wrong_prices, source, photo, demo, date > date()
FROM puzzles WHERE withdrawn;

-- The column itself stays, always 0, as the Worker that is running during this migration reads it.
DELETE FROM puzzles WHERE withdrawn;

-- Photos that may be in use nowhere: those just uploaded, and those that a day has let go of.
CREATE TABLE spare_photos (
  version TEXT PRIMARY KEY,
  photo TEXT NOT NULL,
  since TEXT NOT NULL
) STRICT, WITHOUT ROWID;

DROP VIEW accepted_changes;
ALTER TABLE site DROP COLUMN left_out;

-- Empty except inside the batch that commits an import.
CREATE VIEW accepted_changes AS
SELECT * FROM staged_changes WHERE import_id = (SELECT bank_version FROM site);
