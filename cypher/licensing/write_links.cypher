// Stores $rows, each a patent's key, a company's key and a kind, which may be null.
UNWIND $rows AS row
MATCH (patent:Patent:_Graphrec {key: row.patent})
MATCH (company:Company:_Graphrec {key: row.company})
MERGE (company)-[link:INTERESTED_IN]->(patent)
SET link.kind = coalesce(row.kind, link.kind, 'interest')
