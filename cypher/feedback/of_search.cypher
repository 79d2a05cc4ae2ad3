// The answers in one search of $asker.
MATCH (asker:Inventor {key: $asker}) WITH asker LIMIT 1
MATCH (asker)-[answer:FEEDBACK]->(candidate:Inventor)
WHERE answer.search = $search AND answer.company = $company
RETURN candidate.key AS candidate, answer.relevant AS relevant
