// What tells the inventors with $keys from their namesakes, in the order given.
UNWIND range(0, size($keys) - 1) AS position
MATCH (inventor:Inventor {key: $keys[position]})
RETURN inventor.id AS id, inventor.name AS name,
       COUNT { (inventor)-[:INVENTED]->(:Patent) } AS patents,
       COLLECT {
         MATCH (inventor)-[work:INVENTS_FOR]->(company:Company)
         RETURN company.name ORDER BY work.patents DESC, company.name LIMIT 1
       }[0] AS company
ORDER BY position
