// The inventors that any of the Lucene $queries finds.
UNWIND $queries AS query
CALL db.index.fulltext.queryNodes('graphrec_inventor_names', query) YIELD node AS inventor
WITH DISTINCT inventor
RETURN inventor.key AS key, inventor.spellings AS spellings, inventor.orders AS orders
