// Links patents to their inventors and owners. A row is [patent, seats, owners], a seat [inventor,
// name, country, location] and an owner [key, name, member, person]. Patents and inventors are
// element ids.
UNWIND $rows AS row
MATCH (patent) WHERE elementId(patent) = row[0]
CALL (patent, row) {
  UNWIND row[1] AS seat
  MATCH (inventor) WHERE elementId(inventor) = seat[0]
  CREATE (inventor)-[:INVENTED {name: seat[1], country: seat[2], location: seat[3]}]->(patent)
}
UNWIND row[2] AS owner
MATCH (company:Company {key: owner[0]})
CREATE (patent)-[:ASSIGNED_TO {name: owner[1], member: owner[2], person: owner[3]}]->(company)
