// Replaces the relationships $old with $answers, and drops what was recommended to or about the
// inventors $people, which the next search makes anew.
// $old must have been read in this transaction, after hold_answers: element ids are reused.
// The $companies are told that their answers changed.
CALL () {
  MATCH (inventor:Inventor) WHERE inventor.key IN $people
  MATCH (inventor)-[recommended:RECOMMENDED]-(:Inventor)
  DELETE recommended
}
CALL () {
  MATCH (:Inventor)-[old]->(:Inventor|Search) WHERE elementId(old) IN $old
  DELETE old
}
CALL () {
  MATCH (company:Company) WHERE company.key IN $companies
  SET company.answered = randomUUID()
}
UNWIND $answers AS answer
MATCH (asker:Inventor {key: answer.asker})
CALL (answer) {
  MATCH (target:Search {key: answer.target}) WHERE answer.searched RETURN target
  UNION
  MATCH (target:Inventor {key: answer.target}) WHERE NOT answer.searched RETURN target
}
CREATE (asker)-[moved:$(answer.type)]->(target)
SET moved = answer.properties
