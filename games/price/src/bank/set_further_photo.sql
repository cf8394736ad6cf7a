-- Replaces the further photo at place ?2 of day ?1 with ?3, if it still has the same source. Only a photo that
-- has been turned and resized takes the place of one that is stored.
UPDATE puzzles SET extras = json_set(extras, path, json(?3))
FROM (SELECT format('$.photos[%d]', ?2 - 1) AS path)
WHERE date = ?1 AND extras ->> (path || '.source') = ?3 ->> 'source'
  AND (?3 ->> '$.photo.raw' = 0 OR extras ->> (path || '.photo') IS NULL)
