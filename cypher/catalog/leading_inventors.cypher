// The $limit people with most patents at $company.
MATCH (company:Company {key: $company})<-[work:INVENTS_FOR]-(inventor:Inventor)
RETURN inventor.id AS id, inventor.name AS name, work.patents AS patents, company.name AS company
ORDER BY patents DESC, name LIMIT $limit
