-- Makes import ?1 the bank's version if it is whole and was planned against the current one, and lists the changes
-- that must be left out. The rest of the batch does nothing unless this did.
-- ?2 the commit, ?3 the FIRST_PUZZLE_DATE setting, ?4 the newest frozen day, ?5 the newest day over, ?6 most changes.
WITH published AS (
  SELECT item_key FROM puzzles WHERE reveal_date <= ?5 AND NOT demo
  UNION ALL
  SELECT value FROM puzzles, json_each(former_keys) WHERE reveal_date <= ?5 AND NOT demo
),
judged AS (
  SELECT date, CASE
    WHEN date < ?2 ->> 'firstPuzzleDate' THEN 'beforeFirst'
    WHEN EXISTS (SELECT 1 FROM puzzles WHERE date = staged.date AND NOT demo AND (date <= ?4 OR withdrawn)) THEN 'frozen'
    WHEN op = 'put' AND date > ?5 AND item_key IN published THEN 'published'
  END AS reason
  FROM staged_changes AS staged WHERE import_id = ?1 AND op <> 'attach'
)
UPDATE site SET
  bank_version = ?1,
  first_date = iif(?2 ->> 'demo', NULL, ?2 ->> 'firstPuzzleDate'),
  first_date_setting = iif(?2 ->> 'demo', NULL, coalesce(first_date_setting, ?3)),
  left_out = (SELECT json_group_array(json_object('date', date, 'reason', reason)) FROM judged WHERE reason NOT NULL)
WHERE bank_version = ?2 ->> 'baseVersion' AND (
  SELECT count(*) = ?2 ->> 'chunks' AND coalesce(max(chunk), -1) = count(*) - 1
    AND total(json_array_length(changes)) <= ?6
  FROM import_chunks WHERE import_id = ?1
)
