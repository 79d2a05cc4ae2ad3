// Stores $rows, each a patent's key, a company's key, `relevant` and `at`.
UNWIND $rows AS row
MATCH (patent:Patent:_Graphrec {key: row.patent})
MATCH (company:Company:_Graphrec {key: row.company})
MERGE (patent)-[answer:FEEDBACK]->(company)
SET answer.relevant = row.relevant, answer.at = row.at
RETURN count(*) AS stored
