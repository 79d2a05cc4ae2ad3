// Up to ten of the shortest chains of co-inventors between two people.
MATCH (inventor:Inventor {key: $inventor}), (candidate:Inventor {key: $candidate})
WHERE inventor <> candidate
MATCH chain = allShortestPaths((inventor)-[:CO_INVENTED*..6]-(candidate))
WHERE all(person IN nodes(chain) WHERE person:Inventor)
RETURN chain
LIMIT 10
