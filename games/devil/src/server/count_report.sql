-- D1 binds every number as a real, hence the casts.
WITH report AS (
  SELECT ?1 AS game_date, ?2 AS utc_today, ?3 AS most_rows, ?4 AS session, ?5 AS deaths_so_far, ?6 AS clear_tenths,
    ?7 AS name, ?8 AS latest_marks, ?9 AS mark_length, ?10 AS kept_length
),
game AS (
  SELECT
    count(*) = 0 AS is_new,
    total(cleared) AS cleared,
    total(deaths) AS stored_deaths
  FROM report, devil_games WHERE (date, session_id) = (game_date, session)
),
change AS (
  SELECT report.*, is_new, cleared,
    max(deaths_so_far - stored_deaths, 0) AS new_deaths,
    '$."' || CAST(min(max(deaths_so_far, stored_deaths), 999) AS INTEGER) || '"' AS deaths_key,
    '$."' || CAST(clear_tenths AS INTEGER) || '"' AS tenths_key,
    (SELECT total(spent) FROM devil_days WHERE date >= date(utc_today, '-1 day') AND spent_on >= utc_today) AS rows_spent
  FROM report, game
)
UPDATE devil_days SET
  players = players + is_new,
  deaths = deaths + new_deaths,
  marks = substr(marks || substr(latest_marks, max(length(latest_marks) - new_deaths * mark_length, 0) + 1), -kept_length),
  clears_by_deaths = iif(
    clear_tenths IS NULL, clears_by_deaths,
    json_set(clears_by_deaths, deaths_key, coalesce(clears_by_deaths ->> deaths_key, 0) + 1)),
  clears_by_tenths = iif(
    clear_tenths IS NULL, clears_by_tenths,
    json_set(clears_by_tenths, tenths_key, coalesce(clears_by_tenths ->> tenths_key, 0) + 1)),
  latest = name,
  spent = iif(spent_on < utc_today, 0, spent) + 2,
  spent_on = max(spent_on, utc_today)
FROM change
WHERE date = ?1 AND NOT cleared AND (new_deaths > 0 OR clear_tenths IS NOT NULL) AND rows_spent + 2 <= most_rows
RETURNING 1
