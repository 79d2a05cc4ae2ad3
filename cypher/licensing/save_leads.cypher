// Replaces the saved leads of each of $rows: a patent's key, and its `leads` as company, score
// and rank. Matches that were saved by asking for a company stay, unless they are leads now.
UNWIND $rows AS row
MATCH (patent:Patent:_Graphrec {key: row.patent})
SET patent.locked = true REMOVE patent.locked  // so that rankings take turns
WITH patent, row
CALL (patent) {
  MATCH (patent)-[old:MATCHED {asked: 'patent'}]->(:Company)
  DELETE old
}
UNWIND row.leads AS lead
MATCH (company:Company:_Graphrec {key: lead.company})
MERGE (patent)-[match:MATCHED]->(company)
SET match = {score: lead.score, rank: lead.rank, asked: 'patent', model: $model, at: $at}
