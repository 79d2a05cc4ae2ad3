// Inventors with one of the tags in each of the Lucene $queries. With $by_name, only those whom
// some patent lists without an id.
UNWIND $queries AS query
CALL db.index.fulltext.queryNodes('graphrec_inventor_names', query) YIELD node AS inventor
WITH DISTINCT inventor
WHERE NOT $by_name OR inventor.by_name
RETURN inventor.key AS key, inventor.spellings AS spellings
