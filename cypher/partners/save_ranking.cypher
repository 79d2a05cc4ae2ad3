// Replaces a search's RECOMMENDED relationships with $ranking: [key, score] in order of rank.
MATCH (asker:Inventor {key: $asker})
MERGE (search:Search {key: $search}) ON CREATE SET search:_Graphrec, search.topic = $topic
MERGE (asker)-[searched:SEARCHED {company: $company}]->(search)
SET searched.at = toString(datetime({timezone: 'Z'}))  // also locks out an equal search
WITH asker, searched.at AS at
CALL (asker) {
  MATCH (asker)-[earlier:RECOMMENDED {search: $search, company: $company}]->(:Inventor)
  DELETE earlier
}
UNWIND range(1, size($ranking)) AS rank
MATCH (candidate:Inventor {key: $ranking[rank - 1][0]})
CREATE (asker)-[:RECOMMENDED {
  search: $search, company: $company, score: $ranking[rank - 1][1], rank: rank, model: $model, at: at
}]->(candidate)
