-- A later version's script, in steps, any of which would spoil the data if it ran twice or alone.
ALTER TABLE segment ADD COLUMN note VARCHAR DEFAULT 'none';
UPDATE workload SET name = name || ' upgraded';
CREATE TABLE upgrade AS SELECT * FROM chunk;
UPDATE document SET name = name || ' upgraded';
