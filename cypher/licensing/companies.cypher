// Every company and private owner, with the key at the top of its group.
MATCH path = (company:Company:_Graphrec)-[:PART_OF*0..20]->(top:Company:_Graphrec)
WHERE all(node IN nodes(path) WHERE node:Company)
  AND NOT EXISTS { (top)-[:PART_OF]->(:Company) }
RETURN company.key AS key, company.id AS id, company.name AS name, top.key AS group,
       coalesce(company.description, '') AS description,
       coalesce(company.industry, '') AS industry,
       coalesce(company.person, false) AS person, coalesce(company.listed, false) AS listed,
       coalesce(company.id_given, false) AS id_given
