// The answers of $asker, or of everyone if it is null, latest first.
MATCH (asker:Inventor)-[answer:FEEDBACK]->(candidate:Inventor)
WHERE $asker IS NULL OR asker.key = $asker
MATCH (search:Search {key: answer.search})
RETURN asker.id AS inventor, asker.name AS inventor_name, candidate.id AS candidate,
       candidate.name AS candidate_name, search.topic AS topic, answer.relevant AS relevant,
       left(answer.at, 19) AS at
ORDER BY answer.at DESC
