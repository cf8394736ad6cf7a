-- The clues, further photos, note and link of a puzzle, as JSON. It is null where there are none.
ALTER TABLE puzzles ADD COLUMN extras TEXT;
ALTER TABLE withdrawals ADD COLUMN extras TEXT;

-- How many first guesses were off by each percentage, which is negative for those that were too low.
ALTER TABLE totals ADD COLUMN first_guesses TEXT NOT NULL DEFAULT '{}';

-- Each stored photo of a day, the first one or a further one.
CREATE VIEW scheduled_photos AS
SELECT date, demo, value ->> 'photo' AS photo
FROM puzzles, json_each(json_insert(coalesce(extras ->> 'photos', '[]'), '$[#]', json_object('photo', json(puzzles.photo))))
WHERE value ->> 'photo' NOT NULL;

CREATE VIEW withdrawn_photos AS
SELECT date, demo, value ->> 'photo' AS photo
FROM withdrawals, json_each(json_insert(coalesce(extras ->> 'photos', '[]'), '$[#]', json_object('photo', json(withdrawals.photo))))
WHERE value ->> 'photo' NOT NULL;
