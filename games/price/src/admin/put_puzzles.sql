-- ?1: whether this is the demo.
INSERT OR REPLACE INTO puzzles
  (date, reveal_date, item_key, bank_version, demo, name, package, sku, currency, price_cents, source, photo, former_keys, wrong_prices, extras)
SELECT date, date, item_key, import_id, ?1, change ->> 'name', change ->> 'package', change ->> 'sku', change ->> 'currency',
  change ->> 'priceCents', change ->> 'source', change ->> 'photo', change ->> 'formerKeys', change ->> 'wrongPrices',
  change ->> 'extras'
FROM accepted_changes WHERE op = 'put'
