-- Fills the empty days from ?1 to ?2 by going round the demo's items in their first order.
WITH RECURSIVE days (day) AS (SELECT ?1 UNION ALL SELECT date(day, '+1 day') FROM days WHERE day < ?2),
items AS (
  SELECT *, row_number() OVER (ORDER BY first) - 1 AS place, count(*) OVER () AS size, min(first) OVER () AS start
  FROM (SELECT *, min(date) AS first FROM puzzles WHERE demo GROUP BY item_key)
)
INSERT OR IGNORE INTO puzzles
  (date, reveal_date, demo, name, package, currency, price_cents, item_key, bank_version, source, photo, extras)
SELECT day, day, 1, name, package, currency, price_cents, item_key, bank_version, source, photo, extras
FROM days JOIN items ON place = (unixepoch(day) - unixepoch(start)) / 86400 % size
WHERE day NOT IN (SELECT date FROM withdrawals)
