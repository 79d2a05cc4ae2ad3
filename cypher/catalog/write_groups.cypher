// Replaces every PART_OF with $parents, a map from a member's key to its parent's.
CALL () {
  MATCH (:Company)-[old:PART_OF]->(:Company)
  DELETE old
}
UNWIND keys($parents) AS key
MATCH (member:Company {key: key})
MATCH (parent:Company {key: $parents[key]})
CREATE (member)-[:PART_OF]->(parent)
