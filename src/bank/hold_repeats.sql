-- While an item is scheduled again, its earlier puzzles keep their price secret. The demo repeats freely.
UPDATE puzzles SET reveal_date = held.until
FROM (
  SELECT date, max(date, max(iif(withdrawn OR demo, '', date)) OVER (PARTITION BY item_key)) AS until FROM puzzles
) AS held
WHERE held.date = puzzles.date AND reveal_date <> held.until
