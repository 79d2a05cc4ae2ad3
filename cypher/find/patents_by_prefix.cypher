// For each of $prefixes, the first $limit patents whose keys start with it.
UNWIND $prefixes AS prefix
CALL (prefix) {
  MATCH (patent:Patent) WHERE patent.key STARTS WITH prefix AND patent:_Graphrec
  RETURN patent ORDER BY patent.key LIMIT $limit
}
RETURN prefix, patent.key AS key, patent.id AS id, patent.title AS name
