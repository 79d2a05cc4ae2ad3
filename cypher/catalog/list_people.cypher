// The inventors of $company, or of every company if that is null.
MATCH (inventor:Inventor)-[work:INVENTS_FOR]->(company:Company)
WHERE $company IS NULL OR company.key = $company
RETURN inventor.key AS key, inventor.id AS id, inventor.name AS name,
       company.name AS company, company.key AS company_key, work.patents AS patents
