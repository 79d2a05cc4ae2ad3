// Every yes and no about a patent and a company, oldest first.
MATCH (patent:Patent:_Graphrec)-[answer:FEEDBACK]->(company:Company:_Graphrec)
RETURN patent.key AS patent, patent.id AS patent_id, patent.title AS title,
       coalesce(patent.invention, patent.key) AS invention,
       company.key AS company, company.id AS company_id, company.name AS name,
       answer.relevant AS relevant, answer.at AS at
ORDER BY at, patent, company
