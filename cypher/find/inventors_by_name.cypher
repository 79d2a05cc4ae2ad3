// For each of the Lucene $queries, by its position, up to $limit inventors that it finds: first
// the colleagues, who invent for $company, then the best matches, then the most prolific.
UNWIND range(0, size($queries) - 1) AS position
CALL (position) {
  CALL db.index.fulltext.queryNodes('graphrec_inventor_names', $queries[position], {limit: 5000})
  YIELD node AS inventor, score
  WHERE inventor:_Graphrec
  WITH inventor, score, COUNT { (inventor)-[:INVENTED]->(:Patent) } AS patents,
       $company IS NOT NULL
         AND $company IN [(inventor)-[:INVENTS_FOR]->(company:Company) | company.key] AS colleague
  RETURN inventor, patents, colleague
  ORDER BY colleague DESC, score DESC, patents DESC
  LIMIT $limit
}
RETURN position, inventor.key AS key, inventor.id AS id, inventor.name AS name, patents, colleague,
       inventor.spellings AS spellings, inventor.orders AS orders, inventor.tags AS tags,
       COLLECT {
         MATCH (inventor)-[work:INVENTS_FOR]->(company:Company)
         RETURN company.name ORDER BY work.patents DESC, company.name LIMIT 1
       }[0] AS company
