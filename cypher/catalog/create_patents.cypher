// Creates patents that are known to be new. A row has the patent's `properties`, its `inventors`
// as [key, name, country, location] and its `owners` as [key, name, member, person].
UNWIND $rows AS row
CREATE (patent:Patent:_Graphrec)
SET patent = row.properties
WITH patent, row
CALL (patent, row) {
  UNWIND row.inventors AS seat
  MATCH (inventor:Inventor {key: seat[0]})
  CREATE (inventor)-[:INVENTED {name: seat[1], country: seat[2], location: seat[3]}]->(patent)
}
UNWIND row.owners AS owner
MATCH (company:Company {key: owner[0]})
CREATE (patent)-[:ASSIGNED_TO {name: owner[1], member: owner[2], person: owner[3]}]->(company)
