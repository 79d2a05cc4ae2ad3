// Every company that has patents.
MATCH (company:Company:_Graphrec)
WITH company, COUNT { (company)<-[:ASSIGNED_TO]-(:Patent) } AS patents
WHERE patents > 0
RETURN company.key AS key, company.id AS id, company.name AS name, patents
