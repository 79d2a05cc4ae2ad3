// Creates those of $rows, each a company's key and a name, that are not there yet.
UNWIND $rows AS row
MERGE (company:Company {key: row.key})
ON CREATE SET company:_Graphrec, company.id = row.key, company.name = row.name,
              company.person = false, company.patents = 0, company.revision = 0
