// The $limit companies and groups with most patents, or just $company.
MATCH (company:Company:_Graphrec)
WHERE company.key = $company
   OR ($company IS NULL AND NOT EXISTS { (company)-[:PART_OF]->(:Company) })
WITH company, coalesce(company.patents, 0) AS patents
ORDER BY patents DESC, company.name LIMIT $limit
RETURN company.id AS id, company.name AS name, coalesce(company.description, '') AS description,
       patents, COUNT { (company)<-[:INVENTS_FOR]-(:Inventor) } AS inventors
