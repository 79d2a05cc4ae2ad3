// Creates inventors who are known to be new. A row's `companies` are [key, first, last, patents].
// Gives [key, element id]s.
UNWIND $rows AS row
CREATE (inventor:Inventor:_Graphrec {
  key: row.key, id: row.id, name: row.name, country: row.country, location: row.location,
  spellings: row.spellings, orders: row.orders, words: row.words, tags: row.tags
})
WITH inventor, row
CALL (inventor, row) {
  UNWIND row.companies AS span
  MATCH (company:Company {key: span[0]})
  CREATE (inventor)-[:INVENTS_FOR {first: span[1], last: span[2], patents: span[3]}]->(company)
}
RETURN collect([row.key, elementId(inventor)]) AS ids
