// The inventors of the $patents best matches, up to $as_of, for the Lucene query $search.
CALL db.index.fulltext.queryNodes('patent_text', $search) YIELD node AS patent, score
WHERE patent.date <= $as_of
WITH patent, score LIMIT 3 * $patents
WITH patent ORDER BY score DESC, patent.date DESC, patent.key LIMIT $patents
MATCH (patent)<-[:INVENTED]-(person:Inventor)
RETURN collect(DISTINCT person.key) AS candidates
