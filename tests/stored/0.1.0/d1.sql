CREATE TABLE d1_migrations(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL);
INSERT INTO "d1_migrations" VALUES(1,'0001_bank.sql','2026-10-14 12:00:00');
INSERT INTO "d1_migrations" VALUES(2,'0002_results.sql','2026-10-14 12:00:00');
INSERT INTO "d1_migrations" VALUES(3,'0003_dial_in.sql','2026-10-14 12:00:00');
INSERT INTO "d1_migrations" VALUES(4,'0004_devil.sql','2026-10-14 12:00:00');
CREATE TABLE devil_days (
  date TEXT PRIMARY KEY,
  players INTEGER NOT NULL DEFAULT 0,
  deaths INTEGER NOT NULL DEFAULT 0,
  -- Five hex digits a mark, three of x and two of y, oldest first.
  marks TEXT NOT NULL DEFAULT '',
  -- How many clears took each number of deaths, and each number of tenths of a second, as JSON objects.
  clears_by_deaths TEXT NOT NULL DEFAULT '{}',
  clears_by_tenths TEXT NOT NULL DEFAULT '{}',
  -- Names the latest report counted, which tells the rest of its batch that it was.
  latest TEXT NOT NULL DEFAULT '',
  -- The rows written for this day during the UTC day in spent_on.
  spent INTEGER NOT NULL DEFAULT 1,
  spent_on TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "devil_days" VALUES('2026-10-27',1,1,'0448f','{"1":1}','{"46":1}','EwIGeudio9u4BuKVkcUHpbb3JUjwzw_l 1 true',5,'2026-10-27');
CREATE TABLE devil_games (
  date TEXT NOT NULL,
  session_id TEXT NOT NULL,
  deaths INTEGER NOT NULL,
  cleared INTEGER NOT NULL,
  PRIMARY KEY (date, session_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "devil_games" VALUES('2026-10-27','EwIGeudio9u4BuKVkcUHpbb3JUjwzw_l',1,1);
CREATE TABLE dial_in (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  secret TEXT NOT NULL
) STRICT;
INSERT INTO "dial_in" VALUES(1,'235274DBE3C8F56E8361C01A54D307053B7FEA61ECCE34D857F058C5EC6DE2C6');
CREATE TABLE import_chunks (
  import_id TEXT NOT NULL,
  chunk INTEGER NOT NULL,
  changes TEXT NOT NULL,
  staged_at TEXT NOT NULL,
  PRIMARY KEY (import_id, chunk)
) STRICT, WITHOUT ROWID;
CREATE TABLE jobs (
  job TEXT PRIMARY KEY,
  ran_at TEXT NOT NULL,
  outcome TEXT NOT NULL,
  failures INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "jobs" VALUES('publish','2026-10-27T12:00:00.000Z','published through 2026-10-26',0);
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
INSERT INTO "puzzles" VALUES('2026-10-24','Rye loaf','750 g','EUR',420,'rye loaf 750 g','["rye lofe 750 g"]','2026-10-24','WQIHDd3CYKV62fFA',0,0,'sha256:812a09b6413246f61493f0b8b69c09c6bcbe5b529c3711fd7243132e20bff71d','{"version":"a5KrtMEyUqs_wZ3rYPBMk0L-KMIMZIhk","width":320,"height":320,"digest":"dc480a91e90e5a4d3c2250fd929ec0f405a2d7649f83ebbc3dd992847f4e8d4c","raw":false}',NULL,0,'');
INSERT INTO "puzzles" VALUES('2026-10-25','=Smoked "paprika", sweet','75 g','USD',315,'=smoked "paprika" sweet 75 g','[]','2026-10-29','WQIHDd3CYKV62fFA',0,0,NULL,NULL,NULL,0,'');
INSERT INTO "puzzles" VALUES('2026-10-26','Crème fraîche','200 ml','USD',235,'crème fraîche 200 ml','[]','2026-10-26','WQIHDd3CYKV62fFA',0,0,NULL,NULL,NULL,0,'');
INSERT INTO "puzzles" VALUES('2026-10-27','Aged gouda wedge','12 oz','USD',1149,'aged gouda wedge 12 oz','[]','2026-10-27','WQIHDd3CYKV62fFA',0,0,'sha256:bb4e28f748a3c01a0ae44f6105a61bdfd1ef91c21ee6c2ca064cf2ab2995f945','{"version":"lZSGakuKoBcD3rJy7E6KxRKPYSGb8SV9","width":320,"height":320,"digest":"18a12e8637b8beec22b8e0a1e71efc336bc581cf6d9875e9dd981e720df28cad","raw":false}',NULL,0,'');
INSERT INTO "puzzles" VALUES('2026-10-28','Recalled lamp',NULL,'USD',1800,'recalled lamp','[]','2026-10-28','WQIHDd3CYKV62fFA',0,1,NULL,NULL,NULL,0,'');
INSERT INTO "puzzles" VALUES('2026-10-29','=Smoked "paprika", sweet','75 g','USD',315,'=smoked "paprika" sweet 75 g','[]','2026-10-29','WQIHDd3CYKV62fFA',0,0,NULL,NULL,NULL,0,'');
INSERT INTO "puzzles" VALUES('2026-12-26','Oak dining table',NULL,'USD',129900,'oak dining table','[]','2026-12-26','WQIHDd3CYKV62fFA',0,0,'https://example.com/table.jpg',NULL,NULL,0,'');
CREATE TABLE results (
  date TEXT NOT NULL,
  game TEXT NOT NULL,
  session_id TEXT NOT NULL,
  PRIMARY KEY (date, game, session_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "results" VALUES('2026-10-26','price','xEK6yff9zNzAupfYrGvoxXK-OSm1jEqi');
INSERT INTO "results" VALUES('2026-10-27','dial-in','9R_-Lah1EormKIRmzLNrKdJnm0X9TqKD');
INSERT INTO "results" VALUES('2026-10-27','price','KMWE01893cKyV8d07wx6le53RWh16DZv');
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
INSERT INTO "site" VALUES(1,'2026-10-24','2023-09-20','cm8YpGY_cKn-UmbNks79cByEo1VmqHh0','[]','[["2026-10-24","2026-10-24",null],["2026-10-25","2026-10-25","2026-10-29"],["2026-10-26","2026-10-27",null],["2026-10-29","2026-10-29",null],["2026-12-26","2026-12-26",null]]','2026-10-26',4);
CREATE TABLE totals (
  date TEXT NOT NULL,
  game TEXT NOT NULL,
  played INTEGER NOT NULL,
  -- Six counts: the wins in one guess, in two, and so on.
  distribution TEXT NOT NULL,
  PRIMARY KEY (date, game)
) STRICT, WITHOUT ROWID;
INSERT INTO "totals" VALUES('2026-10-26','price',1,'[0,1,0,0,0,0]');
INSERT INTO "totals" VALUES('2026-10-27','dial-in',1,'[0,1,0,0,0,0]');
INSERT INTO "totals" VALUES('2026-10-27','price',1,'[0,0,1,0,0,0]');
CREATE INDEX photos_to_fetch ON puzzles (date) WHERE photo IS NULL AND source GLOB 'http*';
CREATE VIEW staged_changes AS
SELECT import_id, value ->> 'op' AS op, value ->> 'date' AS date, value ->> 'itemKey' AS item_key, value AS change
FROM import_chunks, json_each(changes);
CREATE VIEW accepted_changes AS
SELECT * FROM staged_changes
WHERE import_id = (SELECT bank_version FROM site)
  AND date NOT IN (SELECT value ->> 'date' FROM site, json_each(left_out));
