-- Names the latest pruning that was charged to this day, so that a repeated one is known.
ALTER TABLE devil_days ADD COLUMN pruned_by TEXT NOT NULL DEFAULT '';

-- Likewise the latest run of each job.
ALTER TABLE jobs ADD COLUMN run TEXT NOT NULL DEFAULT '';
