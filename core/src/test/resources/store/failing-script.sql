DELETE FROM workload;
ALTER TABLE no_such_table ADD COLUMN note VARCHAR;
