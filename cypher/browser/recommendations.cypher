// An inventor's latest search. Click an arrow for its score or its answer, or choose Table.
MATCH (asker:Inventor {key: $inventor})-[searched:SEARCHED]->(search:Search)
WITH asker, searched, search ORDER BY datetime(searched.at) DESC LIMIT 1
MATCH (asker)-[result:RECOMMENDED|FEEDBACK]->(candidate:Inventor)
WHERE result.search = search.key AND result.company = searched.company
RETURN search.topic AS topic, candidate.name AS name, result.rank AS rank, result.score AS score,
       result.relevant AS relevant, asker, result, candidate
ORDER BY rank, name
