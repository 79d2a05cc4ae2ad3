// Patents tied to one of the families or publications in the Lucene $queries.
UNWIND $queries AS query
CALL db.index.fulltext.queryNodes('graphrec_patent_links', query) YIELD node AS patent
RETURN DISTINCT patent.key AS key
