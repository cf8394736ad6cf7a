-- ?1: whether this is the demo.
INSERT OR REPLACE INTO withdrawals
  (date, item_key, demo, name, package, sku, currency, price_cents, source, photo, former_keys, wrong_prices, unseen, extras)
SELECT date, item_key, ?1, change ->> 'name', change ->> 'package', change ->> 'sku', change ->> 'currency',
  change ->> 'priceCents', change ->> 'source', change ->> 'photo', change ->> 'formerKeys', change ->> 'wrongPrices',
  change ->> 'unseen', change ->> 'extras'
FROM accepted_changes WHERE op = 'withdrawn'
