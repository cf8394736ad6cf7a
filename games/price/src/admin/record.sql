-- Adds change ?1, made at ?2 by ?3, to the history. ?4 is its action, and ?5 its days unless it is an import.
WITH changed (day) AS MATERIALIZED (
  SELECT value FROM json_each(?5) WHERE value IN (SELECT date FROM puzzles)
  UNION SELECT date FROM accepted_changes WHERE import_id = ?1 AND op NOT IN ('totals', 'label')
)
INSERT OR IGNORE INTO history (id, at, editor, action, days, sample)
SELECT ?1, ?2, ?3, ?4, count(*), (
  SELECT json_group_array(json_array(day, (SELECT name FROM puzzles WHERE date = day)))
  FROM (SELECT day FROM changed ORDER BY day LIMIT 5)
)
FROM changed HAVING count(*) > 0
