-- ?1 the game's date, ?2 today, ?3 the most rows that today may write, ?4 the session, ?5 its deaths so far,
-- ?6 the clear's time or null, ?7 the report's name, ?8 the marks of its latest deaths, ?9 the length of one mark,
-- ?10 the length of all that are kept. D1 binds every number as a real, hence the casts.
UPDATE devil_days SET
  players = players + game.is_new,
  deaths = devil_days.deaths + game.new_deaths,
  marks = substr(marks || substr(?8, max(length(?8) - game.new_deaths * ?9, 0) + 1), -?10),
  clears_by_deaths = iif(
    ?6 IS NULL, clears_by_deaths,
    json_set(clears_by_deaths, game.deaths_key, coalesce(clears_by_deaths ->> game.deaths_key, 0) + 1)),
  clears_by_tenths = iif(
    ?6 IS NULL, clears_by_tenths,
    json_set(clears_by_tenths, game.tenths_key, coalesce(clears_by_tenths ->> game.tenths_key, 0) + 1)),
  latest = ?7,
  spent = iif(spent_on < ?2, 0, spent) + 2,
  spent_on = max(spent_on, ?2)
FROM (
  SELECT
    count(*) = 0 AS is_new,
    total(cleared) AS cleared,
    max(?5 - total(deaths), 0) AS new_deaths,
    '$."' || CAST(min(max(?5, total(deaths)), 999) AS INTEGER) || '"' AS deaths_key,
    '$."' || CAST(?6 AS INTEGER) || '"' AS tenths_key
  FROM devil_games WHERE (date, session_id) = (?1, ?4)
) AS game
WHERE date = ?1
  AND NOT game.cleared
  AND (game.new_deaths > 0 OR ?6 IS NOT NULL)
  AND (SELECT total(spent) FROM devil_days WHERE date >= date(?2, '-1 day') AND spent_on >= ?2) + 2 <= ?3
RETURNING 1
