-- Consecutive days have the same difference between their day number and their row number.
UPDATE site SET revision = revision + 1, runs = (
  SELECT json_group_array(json_array(first, last, held_until)) FROM (
    SELECT min(date) AS first, max(date) AS last, held_until FROM (
      SELECT date, nullif(reveal_date, date) AS held_until,
        unixepoch(date) / 86400 - row_number() OVER (PARTITION BY nullif(reveal_date, date) ORDER BY date) AS run
      FROM puzzles
    )
    GROUP BY held_until, run ORDER BY first
  )
)
