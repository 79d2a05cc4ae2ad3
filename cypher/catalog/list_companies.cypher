// Every company and group, those with most patents first.
MATCH (company:Company:_Graphrec) WHERE NOT EXISTS { (company)-[:PART_OF]->(:Company) }
RETURN company.key AS key, company.id AS id, company.name AS name,
       coalesce(company.patents, 0) AS patents,
       COUNT { (company)<-[:INVENTS_FOR]-(:Inventor) } AS inventors,
       COLLECT {
         MATCH path = (member:Company)-[:PART_OF*1..20]->(company)
         WHERE all(node IN nodes(path) WHERE node:Company)
         RETURN member.name ORDER BY member.name
       } AS members
ORDER BY patents DESC, name
