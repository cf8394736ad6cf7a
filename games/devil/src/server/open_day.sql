-- ?1 the game's date, ?2 today, ?3 the most rows that today may write
INSERT INTO devil_days (date, spent_on)
SELECT ?1, ?2
WHERE (SELECT total(spent) FROM devil_days WHERE date >= date(?2, '-1 day') AND spent_on >= ?2) + 3 <= ?3
ON CONFLICT DO NOTHING
