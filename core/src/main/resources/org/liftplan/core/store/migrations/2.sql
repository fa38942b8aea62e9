-- Format 2 also marks shared GPUs and the end of each file. Format 1 knows neither, and would count some runs twice.

-- The names of the columns that the import stored, between spaces. Null for an import of format 1.
ALTER TABLE segment ADD COLUMN stored_columns VARCHAR;
