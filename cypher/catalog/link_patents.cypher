// Links each row's patent to its `inventors`, as [key, name, country, location], and to its
// `owners`, as [key, name, member, person].
UNWIND $rows AS row
MATCH (patent:Patent {key: row.key})
CALL (patent, row) {
  UNWIND row.inventors AS seat
  MATCH (inventor:Inventor {key: seat[0]})
  CREATE (inventor)-[:INVENTED {name: seat[1], country: seat[2], location: seat[3]}]->(patent)
}
UNWIND row.owners AS owner
MATCH (company:Company {key: owner[0]})
CREATE (patent)-[:ASSIGNED_TO {name: owner[1], member: owner[2], person: owner[3]}]->(company)
