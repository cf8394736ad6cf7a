-- The nearest ?4 linked photos on either side of today (?1) that are due a try at ?3. Today's and tomorrow's (?2) always are.
WITH due AS NOT MATERIALIZED (
  SELECT date, source, photo_error, photo_failures, photo_retry_at FROM puzzles INDEXED BY photos_to_fetch
  WHERE photo IS NULL AND source GLOB 'http*' AND (photo_retry_at <= ?3 OR date IN (?1, ?2))
)
SELECT * FROM (SELECT * FROM due WHERE date >= ?1 ORDER BY date LIMIT ?4)
UNION ALL
SELECT * FROM (SELECT * FROM due WHERE date < ?1 ORDER BY date DESC LIMIT ?4)
