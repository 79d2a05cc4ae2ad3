// For each of $wanted, by its position: the companies whose id is its `text`, or whose key starts
// with its `key`, each with the top of its group.
UNWIND range(0, size($wanted) - 1) AS position
WITH position, $wanted[position] AS wanted
CALL (wanted) {
  MATCH (company:Company {id: wanted.text}) RETURN company
  UNION
  MATCH (company:Company {key: wanted.text}) RETURN company
  UNION
  MATCH (company:Company) WHERE company.key STARTS WITH wanted.key RETURN company
}
MATCH path = (company:_Graphrec)-[:PART_OF*0..20]->(top:Company)
WHERE all(node IN nodes(path) WHERE node:Company)
  AND NOT EXISTS { (top)-[:PART_OF]->(:Company) }
RETURN position, company {.key, .id, .name} AS company, top {.key, .id, .name} AS top,
       coalesce(company.listed, false) AS listed
