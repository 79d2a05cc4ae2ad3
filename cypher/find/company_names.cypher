// Every company whose key contains $part, those with most patents first.
MATCH (company:Company:_Graphrec) WHERE company.key CONTAINS $part
RETURN company.key AS key, company.id AS id, company.name AS name,
       EXISTS { (company)-[:PART_OF]->(:Company) } AS member
ORDER BY coalesce(company.patents, 0) DESC, name
