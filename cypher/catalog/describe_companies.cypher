// The $limit companies and groups with most patents, or just $company.
MATCH (company:Company:_Graphrec)
WHERE company.key = $company OR ($company IS NULL AND company.patents > 0)
WITH company, coalesce(company.patents, 0) AS patents
ORDER BY patents DESC, company.name LIMIT $limit
RETURN company.id AS id, company.name AS name, coalesce(company.description, '') AS description,
       patents, COUNT { (company)<-[:INVENTS_FOR]-(:Inventor) } AS inventors
