// Every yes and no about a patent and a company, oldest first.
// An answer also counts for the groups above its company, unless a company sheet listed that.
MATCH (patent:Patent:_Graphrec)-[answer:FEEDBACK]->(company:Company:_Graphrec)
RETURN patent.key AS patent, patent.id AS patent_id, patent.title AS title,
       coalesce(patent.invention, patent.key) AS invention,
       company.key AS company, company.id AS company_id, company.name AS name,
       COLLECT {
         MATCH (company)-[:PART_OF*0..20]->(above:Company:_Graphrec)
         WHERE above = company OR NOT coalesce(company.listed, false)
         RETURN above.key
       } AS counts_for,
       answer.relevant AS relevant, answer.at AS at
ORDER BY at, patent, company
