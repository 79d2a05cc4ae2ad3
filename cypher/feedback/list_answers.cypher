// Answers, latest first. Each of $asker, $company and $search narrows them, unless it is null.
MATCH (asker:Inventor)-[answer:FEEDBACK]->(candidate:Inventor)
WHERE asker.key = coalesce($asker, asker.key) AND answer.company = coalesce($company, answer.company)
  AND answer.search = coalesce($search, answer.search)
MATCH (search:Search {key: answer.search})
RETURN asker.id AS inventor, asker.name AS inventor_name, candidate.id AS candidate,
       candidate.name AS candidate_name, search.topic AS topic, answer.relevant AS relevant,
       left(answer.at, 19) AS at
ORDER BY datetime(answer.at) DESC
