// Creates or updates the companies of a sheet. Each of $rows has a key and the properties to set.
UNWIND $rows AS row
MERGE (company:Company {key: row.key})
ON CREATE SET company:_Graphrec, company.id = row.key, company.person = false,
              company.patents = 0, company.revision = 0
SET company += row, company.listed = true
