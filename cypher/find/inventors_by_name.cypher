// For each of the Lucene $queries, by its position, up to $limit inventors that it finds.
UNWIND range(0, size($queries) - 1) AS position
CALL db.index.fulltext.queryNodes('graphrec_inventor_names', $queries[position], {limit: $limit})
YIELD node AS inventor
WHERE inventor:_Graphrec
RETURN position, inventor.key AS key, inventor.id AS id, inventor.name AS name,
       inventor.spellings AS spellings, inventor.orders AS orders, inventor.tags AS tags,
       COUNT { (inventor)-[:INVENTED]->() } AS patents,
       COLLECT {
         MATCH (inventor)-[work:INVENTS_FOR]->(company:Company)
         RETURN company.name ORDER BY work.patents DESC, company.name LIMIT 1
       }[0] AS company
