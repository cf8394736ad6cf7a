-- One row a reported game, kept for a week so that a repeated report is known.
CREATE TABLE results (
  date TEXT NOT NULL,
  game TEXT NOT NULL,
  session_id TEXT NOT NULL,
  PRIMARY KEY (date, game, session_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE totals (
  date TEXT NOT NULL,
  game TEXT NOT NULL,
  played INTEGER NOT NULL,
  -- Six counts: the wins in one guess, in two, and so on.
  distribution TEXT NOT NULL,
  PRIMARY KEY (date, game)
) STRICT, WITHOUT ROWID;
