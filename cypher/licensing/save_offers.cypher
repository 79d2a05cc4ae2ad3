// Replaces the saved offers for $company with $rows, each a patent's key, a score and a rank.
// A pair that is already saved as a patent's lead keeps that rank.
MATCH (company:Company:_Graphrec {key: $company})
SET company.locked = true REMOVE company.locked  // so that rankings take turns
WITH company
CALL (company) {
  MATCH (:Patent)-[old:MATCHED {asked: 'company'}]->(company)
  DELETE old
}
UNWIND $rows AS row
MATCH (patent:Patent:_Graphrec {key: row.patent})
MERGE (patent)-[match:MATCHED]->(company)
ON CREATE SET match = {score: row.score, rank: row.rank, asked: 'company', model: $model, at: $at}
