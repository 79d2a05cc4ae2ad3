// Returns once the indexes in $names can be used.
UNWIND $names AS name
CALL db.awaitIndex(name, 3600)
RETURN count(*) AS ready
