-- While an item is scheduled again, its earlier puzzles keep their price secret.
UPDATE puzzles SET reveal_date = held.until
FROM (SELECT date, max(date) OVER (PARTITION BY item_key) AS until FROM puzzles) AS held
WHERE held.date = puzzles.date AND reveal_date <> held.until
