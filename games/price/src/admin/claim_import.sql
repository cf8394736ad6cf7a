-- Makes import ?1 the bank's version if it is whole, was planned against the current one, and the clock still allows
-- every change in it. The rest of the batch does nothing unless this did.
-- ?2 the commit, ?3 the first_puzzle_date setting, ?4 the newest frozen day, ?5 the newest day over, ?6 today,
-- ?7 the most changes.
WITH published AS (
  SELECT item_key FROM puzzles WHERE reveal_date <= ?5 AND NOT demo
  UNION ALL
  SELECT value FROM puzzles, json_each(former_keys) WHERE reveal_date <= ?5 AND NOT demo
)
UPDATE site SET
  bank_version = ?1,
  first_date = iif(?2 ->> 'demo', NULL, ?2 ->> 'firstPuzzleDate'),
  first_date_setting = iif(?2 ->> 'demo', NULL, coalesce(first_date_setting, ?3))
WHERE bank_version = ?2 ->> 'baseVersion' AND (
  SELECT count(*) = ?2 ->> 'chunks' AND coalesce(max(chunk), -1) = count(*) - 1
    AND total(json_array_length(changes)) <= ?7
  FROM import_chunks WHERE import_id = ?1
) AND NOT EXISTS (
  SELECT 1 FROM staged_changes AS staged WHERE import_id = ?1 AND op IN ('put', 'remove') AND (
    date < ?2 ->> 'firstPuzzleDate'
    OR date <= ?4 AND EXISTS (SELECT 1 FROM puzzles WHERE date = staged.date AND NOT demo)
      AND date IS NOT ?2 ->> 'withdraws'
    OR date >= ?2 ->> 'plannedOn' AND date < ?6
    OR op = 'put' AND date > ?5 AND item_key IN published
  )
)
