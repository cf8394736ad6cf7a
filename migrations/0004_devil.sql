-- One row a game, kept until its day is over so that a repeated report is known.
CREATE TABLE devil_games (
  date TEXT NOT NULL,
  session_id TEXT NOT NULL,
  deaths INTEGER NOT NULL,
  cleared INTEGER NOT NULL,
  PRIMARY KEY (date, session_id)
) STRICT, WITHOUT ROWID;

-- Everything about a day is in one row, so that a report writes two rows and the crowd is read from one.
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
