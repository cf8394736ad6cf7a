-- The ?2 puzzles after date ?1, or as many as hold ?3 bytes of text, and the withdrawn ones among them.
WITH sized AS (
  SELECT date, row_number() OVER by_date AS place,
    sum(octet_length(concat(name, package, sku, item_key, source, former_keys, extras))) OVER by_date AS bytes
  FROM (SELECT * FROM puzzles WHERE date > ?1 ORDER BY date LIMIT ?2) WINDOW by_date AS (ORDER BY date)
),
bound (last) AS MATERIALIZED (SELECT min(date) FROM sized WHERE place = ?2 OR bytes >= ?3),
listed AS (
  SELECT date, name, package, sku, item_key, currency, price_cents, source, photo, former_keys, wrong_prices, extras,
    'false' AS withdrawn, 'false' AS unseen
  FROM puzzles WHERE date > ?1 AND date <= coalesce((SELECT last FROM bound), '9999-12-31')
  UNION ALL
  SELECT date, name, package, sku, item_key, currency, price_cents, source, photo, former_keys, wrong_prices, extras,
    'true', iif(unseen, 'true', 'false')
  FROM withdrawals WHERE date > ?1 AND date <= coalesce((SELECT last FROM bound), '9999-12-31')
  ORDER BY date, withdrawn DESC, item_key
)
SELECT json_object('next', (SELECT last FROM bound), 'puzzles', json_group_array(json_object(
  'date', date, 'name', name, 'package', package, 'sku', sku, 'itemKey', item_key, 'currency', currency,
  'priceCents', price_cents, 'source', source, 'photo', json(photo), 'formerKeys', json(former_keys),
  'wrongPrices', json(wrong_prices), 'withdrawn', json(withdrawn), 'unseen', json(unseen), 'extras', json(coalesce(extras, '{}'))))) AS page
FROM listed
