-- The nearest ?4 linked photos on either side of today (?1) that are due a try at ?3, and as many of the further photos
-- of the coming month. Today's and tomorrow's (?2) first photos always are due.
WITH due AS NOT MATERIALIZED (
  SELECT date, 0 AS place, source, photo_error, photo_failures, photo_retry_at FROM puzzles INDEXED BY photos_to_fetch
  WHERE photo IS NULL AND source GLOB 'http*' AND (photo_retry_at <= ?3 OR date IN (?1, ?2))
),
further AS (
  SELECT date, key + 1, value ->> 'source' AS link, value ->> 'photo_error', coalesce(value ->> 'photo_failures', 0),
    coalesce(value ->> 'photo_retry_at', '') AS retry_at
  FROM puzzles, json_each(extras, '$.photos')
  WHERE date BETWEEN ?1 AND date(?1, '+30 days') AND value ->> 'photo' IS NULL AND link GLOB 'http*' AND retry_at <= ?3
)
SELECT * FROM (SELECT * FROM due WHERE date >= ?1 ORDER BY date LIMIT ?4)
UNION ALL
SELECT * FROM (SELECT * FROM due WHERE date < ?1 ORDER BY date DESC LIMIT ?4)
UNION ALL
SELECT * FROM (SELECT * FROM further ORDER BY date LIMIT ?4)
