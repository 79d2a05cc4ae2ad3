// The $limit patents that best match a Lucene $query.
CALL db.index.fulltext.queryNodes('patent_text', $query, {limit: $limit}) YIELD node AS patent
WHERE patent:_Graphrec
RETURN patent.key AS key, patent.id AS id, patent.title AS name
