// The inventors that any of the Lucene $queries finds, as read_people gives them.
UNWIND $queries AS query
CALL db.index.fulltext.queryNodes('graphrec_inventor_names', query) YIELD node AS inventor
WITH DISTINCT inventor
RETURN inventor.key AS key, inventor.spellings AS spellings, inventor.orders AS orders,
       inventor.tags AS tags,
       [(inventor)-[:INVENTS_FOR]->(company:Company) | company.key]
         + CASE WHEN inventor.tags CONTAINS 'no.owner' THEN [''] ELSE [] END AS scopes
