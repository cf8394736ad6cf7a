-- Applies the attachments of a first photo in ?1, and those of an import that is being committed.
UPDATE puzzles SET
  source = change ->> 'source', photo = change ->> 'photo', photo_error = NULL, photo_failures = 0, photo_retry_at = '',
  extras = coalesce(change ->> 'extras', extras)
FROM (SELECT value AS change FROM json_each(?1) UNION ALL SELECT change FROM accepted_changes WHERE op = 'attach')
WHERE date = change ->> 'date' AND item_key = change ->> 'itemKey' AND NOT coalesce(change ->> 'place', 0)
