-- ?1 today; the newest day that loses ?2 its games, ?3 its marks and ?4 its totals; ?5 the most games worth counting
SELECT
  (SELECT coalesce(sum(spent), 0) FROM devil_days WHERE date >= date(?1, '-1 day') AND spent_on >= ?1) AS spent,
  (SELECT count(*) FROM devil_days WHERE date <= ?3 AND (date <= ?4 OR marks <> '')) AS days,
  (SELECT count(*) FROM (SELECT 1 FROM devil_games WHERE date <= ?2 LIMIT ?5)) AS games
