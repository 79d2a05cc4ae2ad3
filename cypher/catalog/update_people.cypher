// Brings stored inventors up to date. Rows and result are as for create_people.
UNWIND $rows AS row
MATCH (inventor:Inventor {key: row.key})
SET inventor += row {.id, .name, .country, .location, .spellings, .orders, .words, .tags}
WITH inventor, row
CALL (inventor) {
  MATCH (inventor)-[old:INVENTS_FOR]->(:Company)
  DELETE old
}
CALL (inventor, row) {
  UNWIND row.companies AS span
  MATCH (company:Company {key: span[0]})
  CREATE (inventor)-[:INVENTS_FOR {first: span[1], last: span[2], patents: span[3]}]->(company)
}
RETURN collect([row.key, elementId(inventor)]) AS ids
