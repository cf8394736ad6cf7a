-- Applies the labels in ?1, and those of an import that is being committed.
UPDATE puzzles SET item_key = change ->> 'itemKey', sku = change ->> 'sku'
FROM (SELECT value AS change FROM json_each(?1) UNION ALL SELECT change FROM accepted_changes WHERE op = 'label')
WHERE date = change ->> 'date'
