// Some of the shortest referral chains of up to six steps from $asker to $candidate, as of $as_of.
MATCH (asker:Inventor {key: $asker}), (candidate:Inventor {key: $candidate})
MATCH path = allShortestPaths((asker)-[:CO_INVENTED*..6]-(candidate))
WHERE all(tie IN relationships(path) WHERE tie.company = $company AND tie.first <= $as_of)
  AND all(person IN nodes(path) WHERE person:Inventor)
RETURN [person IN nodes(path) | person.key] AS people,
       [tie IN relationships(path) | [date IN tie.dates WHERE date <= $as_of]] AS dates
LIMIT $paths
