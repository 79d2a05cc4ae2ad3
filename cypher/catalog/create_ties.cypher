// Creates CO_INVENTED. A row is [inventor, company, [[other inventor, dates], ...]], with the
// inventors as element ids.
UNWIND $rows AS row
MATCH (inventor) WHERE elementId(inventor) = row[0]
UNWIND row[2] AS tie
MATCH (other) WHERE elementId(other) = tie[0]
CREATE (inventor)-[:CO_INVENTED {
  company: row[1], first: tie[1][0], last: tie[1][-1], dates: tie[1]
}]->(other)
