-- Notes, at ?2, the photos of the days that are about to change: by the attachments in ?1, or by an import that is
-- being committed.
INSERT OR REPLACE INTO spare_photos (version, photo, since)
SELECT photo ->> 'version', photo, ?2 FROM scheduled_photos
WHERE date IN (
  SELECT value ->> 'date' FROM json_each(?1)
  UNION ALL SELECT date FROM accepted_changes WHERE op IN ('put', 'remove', 'attach')
)
