-- The costs of staying and the site's nodes, as a scenario in JSON that states nothing else. Null until any is given.
ALTER TABLE workload ADD COLUMN site VARCHAR;
