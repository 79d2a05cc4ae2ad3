// Everything stored about $asker's search $search at $company: its scores and answers, and the
// co-inventions among all the people involved.
MATCH (asker:Inventor {key: $asker})-[searched:SEARCHED {company: $company}]->(:Search {key: $search})
WITH asker, searched, COLLECT {
  MATCH (asker)-[result:RECOMMENDED|FEEDBACK {search: $search, company: $company}]->(:Inventor)
  RETURN result
} AS results
WITH searched, results, [asker] + [result IN results | endNode(result)] AS people
UNWIND [searched] + results + COLLECT {
  UNWIND people AS person
  MATCH (person:Inventor)-[tie:CO_INVENTED {company: $company}]->(other:Inventor)
  WHERE other IN people
  RETURN DISTINCT tie
} AS link
RETURN startNode(link) AS start, link, endNode(link) AS end
