// Rewrites stored patents and their inventors and owners. Rows are as for create_patents.
UNWIND $rows AS row
MATCH (patent:Patent {key: row.properties.key})
SET patent += row.properties
WITH patent, row
CALL (patent) {
  MATCH (patent)-[old:INVENTED|ASSIGNED_TO]-(:Inventor|Company)
  DELETE old
}
CALL (patent, row) {
  UNWIND row.inventors AS seat
  MATCH (inventor:Inventor {key: seat[0]})
  CREATE (inventor)-[:INVENTED {name: seat[1], country: seat[2], location: seat[3]}]->(patent)
}
UNWIND row.owners AS owner
MATCH (company:Company {key: owner[0]})
CREATE (patent)-[:ASSIGNED_TO {name: owner[1], member: owner[2], person: owner[3]}]->(company)
