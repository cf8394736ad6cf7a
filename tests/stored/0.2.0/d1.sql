CREATE TABLE counted_versions (
  date TEXT NOT NULL,
  game TEXT NOT NULL,
  bank_version TEXT NOT NULL,
  PRIMARY KEY (date, game)
) STRICT, WITHOUT ROWID;
INSERT INTO "counted_versions" VALUES('2027-01-05','price','7-434FZJNDH1Oz9A.m3aVQA5CH6TkBxwOUnFMsAGD46eReHUz');
CREATE TABLE "d1_migrations"(
		id         INTEGER PRIMARY KEY AUTOINCREMENT,
		name       TEXT UNIQUE,
		applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
);
INSERT INTO "d1_migrations" VALUES(1,'0001_bank.sql','2027-01-07 20:33:38');
INSERT INTO "d1_migrations" VALUES(2,'0002_results.sql','2027-01-07 20:33:39');
INSERT INTO "d1_migrations" VALUES(3,'0003_dial_in.sql','2027-01-07 20:33:39');
INSERT INTO "d1_migrations" VALUES(4,'0004_devil.sql','2027-01-07 20:33:40');
INSERT INTO "d1_migrations" VALUES(5,'0005_mending.sql','2027-01-07 20:33:40');
INSERT INTO "d1_migrations" VALUES(6,'0006_repeated_writes.sql','2027-01-07 20:33:41');
INSERT INTO "d1_migrations" VALUES(7,'0007_any_currency.sql','2027-01-07 20:33:41');
INSERT INTO "d1_migrations" VALUES(8,'0008_extras.sql','2027-01-07 20:33:42');
INSERT INTO "d1_migrations" VALUES(9,'0009_editors.sql','2027-01-07 20:33:42');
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
, pruned_by TEXT NOT NULL DEFAULT '') STRICT, WITHOUT ROWID;
CREATE TABLE devil_games (
  date TEXT NOT NULL,
  session_id TEXT NOT NULL,
  deaths INTEGER NOT NULL,
  cleared INTEGER NOT NULL,
  PRIMARY KEY (date, session_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE dial_in (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  secret TEXT NOT NULL
) STRICT;
INSERT INTO "dial_in" VALUES(1,'3239ACE8C764981EF9064B77FB68B399B619D4D8F738F8ED6468912F5AD2FFD0');
CREATE TABLE editors (
  link TEXT PRIMARY KEY,
  name TEXT NOT NULL COLLATE NOCASE,
  session TEXT UNIQUE,
  expires_at TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "editors" VALUES('9249d9148a98e6e4f24ba4854acdd91da74bd78b7693c40076c4206e571c4e9f','Shop floor','eabcf7ef9347343b759c8462925d6ee3215e05388bf7e79ed3f2facd5a29aa5b','2027-04-07T20:33:52.378Z');
INSERT INTO "editors" VALUES('d9c5eedebe14dca1a1930952924ac6477ad95fb751af583233c706e9c6a14f99','Local editor',NULL,'2027-01-08T20:33:50.366Z');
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
INSERT INTO "history" VALUES(1,'AJWlvm9i23YA2AFb','2027-01-07T20:33:50.235Z',NULL,'import',172,'[["2026-10-13","Handmade workshop violin"],["2026-10-14","Cotton twill baseball cap"],["2026-10-15","Sweet corn on the cob"],["2026-10-16","Galvanized boat anchor"],["2026-10-17","Movie theater popcorn"]]');
INSERT INTO "history" VALUES(2,'7-434FZJNDH1Oz9A','2027-01-07T20:33:50.485Z',NULL,'import',5,'[["2027-01-05","Rice cooker"],["2027-01-06","Lake house"],["2027-01-07","Copper kettle"],["2027-01-08","Recalled lamp"],["2027-01-09","Date syrup"]]');
INSERT INTO "history" VALUES(3,'Lz1fTCVG7RBeYzPdCeeLMvSawEAJ-j8i','2027-01-07T20:33:50.559Z',NULL,'correct',1,'[["2027-01-05","Rice cooker"]]');
INSERT INTO "history" VALUES(4,'pVCQ3dVXONEnDwvbouohZypu3K2dYkFW','2027-01-07T20:33:50.637Z',NULL,'withdraw',1,'[["2027-01-08","Recalled lamp"]]');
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
, run TEXT NOT NULL DEFAULT '') STRICT, WITHOUT ROWID;
INSERT INTO "jobs" VALUES('catch-up','2027-01-07T20:33:50.271Z','published through 2027-01-06',0,'VZNVSm_rek--8wD29MbfqONU_aIquPia');
CREATE TABLE "puzzles" (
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
, extras TEXT) STRICT, WITHOUT ROWID;
INSERT INTO "puzzles" VALUES('2027-01-05','Rice cooker','5 cups','JPY',13800,'rice cooker 5 cups','[]','2027-01-05','7-434FZJNDH1Oz9A.m3aVQA5CH6TkBxwOUnFMsAGD46eReHUz',0,0,NULL,NULL,NULL,0,'','rc-5','[12800]',NULL);
INSERT INTO "puzzles" VALUES('2027-01-06','Lake house',NULL,'USD',125000000,'lake house','[]','2027-01-06','7-434FZJNDH1Oz9A',0,0,NULL,NULL,NULL,0,'',NULL,'[]',NULL);
INSERT INTO "puzzles" VALUES('2027-01-07','Copper kettle','2 l','USD',4150,'copper kettle 2 l','[]','2027-01-07','7-434FZJNDH1Oz9A',0,0,'sha256:38e6e32b36fa563a42e3c4271cf79a7d358a63e6ae309f74d05f53f30da80339','{"version":"jF00u6MAj7FdUHlqh2BVji2mZndjBAXR","width":8,"height":6,"digest":"e4757c33b32e26e16015108fe5021316c1aee9f7e88682013b93bbc15124a3cb","raw":false}',NULL,0,'',NULL,'[]','{"clues":["It whistles","=Made by hand"],"photos":[{"source":"sha256:3fd322452e8cecf49a5e3c80eb3794e9c35d812dc42d77f79bf8fa56cef3cafe","photo":{"version":"qEJt0aRJJ4QJVjUHRVtyd-NDyj7UK0xo","width":8,"height":6,"digest":"e3d7c08ecad454a1e2fdf0978ebefb849e92c5d69131c5664c9c0128ab07f263","raw":false}},{"source":"https://example.com/lid.jpg","photo":null}],"note":"Sold here since 1998.","link":"https://example.com/kettle"}');
INSERT INTO "puzzles" VALUES('2027-01-09','Date syrup',NULL,'KWD',1250,'date syrup','[]','2027-01-09','7-434FZJNDH1Oz9A',0,0,NULL,NULL,NULL,0,'',NULL,'[]',NULL);
CREATE TABLE results (
  date TEXT NOT NULL,
  game TEXT NOT NULL,
  session_id TEXT NOT NULL,
  PRIMARY KEY (date, game, session_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "results" VALUES('2027-01-07','price','jJk3udKKPpyGCya4YmWapbefqjVtEiT1');
CREATE TABLE site (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  -- The date of puzzle #1, and the FIRST_PUZZLE_DATE setting, at the first real import.
  first_date TEXT,
  first_date_setting TEXT,
  -- Changes with each import, correction and withdrawal.
  bank_version TEXT NOT NULL DEFAULT '',
  -- What the last import left out, so that a repeated commit gives the same answer.
  runs TEXT NOT NULL DEFAULT '[]',
  published_through TEXT,
  -- Part of the cache key of every rendered page.
  revision INTEGER NOT NULL DEFAULT 0
, time_zone TEXT) STRICT;
INSERT INTO "site" VALUES(1,'2027-01-05','2023-09-20','pVCQ3dVXONEnDwvbouohZypu3K2dYkFW','[["2027-01-05","2027-01-07",null],["2027-01-09","2027-01-09",null]]','2027-01-06',5,NULL);
CREATE TABLE spare_photos (
  version TEXT PRIMARY KEY,
  photo TEXT NOT NULL,
  since TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE totals (
  date TEXT NOT NULL,
  game TEXT NOT NULL,
  played INTEGER NOT NULL,
  -- Six counts: the wins in one guess, in two, and so on.
  distribution TEXT NOT NULL, first_guesses TEXT NOT NULL DEFAULT '{}',
  PRIMARY KEY (date, game)
) STRICT, WITHOUT ROWID;
INSERT INTO "totals" VALUES('2027-01-07','price',1,'[0,1,0,0,0,0]','{"-28":1}');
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
  unseen INTEGER NOT NULL, extras TEXT,
  PRIMARY KEY (date, item_key)
) STRICT, WITHOUT ROWID;
INSERT INTO "withdrawals" VALUES('2027-01-08','recalled lamp','Recalled lamp',NULL,NULL,'USD',1800,'[]','[]',NULL,NULL,0,1,'{"clues":["Too bright"],"photos":[],"note":null,"link":null}');
CREATE VIEW staged_changes AS
SELECT import_id, value ->> 'op' AS op, value ->> 'date' AS date, value ->> 'itemKey' AS item_key, value AS change
FROM import_chunks, json_each(changes);
CREATE VIEW accepted_changes AS
SELECT * FROM staged_changes WHERE import_id = (SELECT bank_version FROM site);
CREATE INDEX photos_to_fetch ON puzzles (date) WHERE photo IS NULL AND source GLOB 'http*';
CREATE VIEW scheduled_photos AS
SELECT date, demo, value ->> 'photo' AS photo
FROM puzzles, json_each(json_insert(coalesce(extras ->> 'photos', '[]'), '$[#]', json_object('photo', json(puzzles.photo))))
WHERE value ->> 'photo' NOT NULL;
CREATE VIEW withdrawn_photos AS
SELECT date, demo, value ->> 'photo' AS photo
FROM withdrawals, json_each(json_insert(coalesce(extras ->> 'photos', '[]'), '$[#]', json_object('photo', json(withdrawals.photo))))
WHERE value ->> 'photo' NOT NULL;
