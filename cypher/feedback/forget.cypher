// Deletes $asker's search $search, or all of them if it is null, with scores and answers.
// A topic's text goes with its last asker; someone else's relationship keeps only an empty node.
MATCH (asker:Inventor {key: $asker})-[searched:SEARCHED|SET_ASIDE]->(search:Search)
WHERE $search IS NULL OR search.key = $search
CALL (asker, searched, search) {
  MATCH (company:Company {key: searched.company})
  SET company.answered = randomUUID()
}
CALL (asker, search) {
  MATCH (asker)-[result:RECOMMENDED|FEEDBACK|SET_ASIDE {search: search.key}]->(:Inventor)
  DELETE result
}
DELETE searched
WITH search, count(*) AS searches
SET search.topic = search.topic  // a lock: wait for anyone who is just asking the same
WITH search, searches
CALL (search) {
  WITH search WHERE NOT EXISTS { (search)<-[:SEARCHED|SET_ASIDE]-(:Inventor) }
  SET search = {}
  REMOVE search:Search:_Graphrec
  WITH search WHERE NOT (search)--()
  DELETE search
}
RETURN sum(searches) AS forgotten
