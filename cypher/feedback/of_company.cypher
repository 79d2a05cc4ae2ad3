// The searches with answers in $company, latest first; an answer is [id, candidate, relevant].
MATCH (asker:Inventor)-[answer:FEEDBACK {company: $company}]->(candidate:Inventor)
MATCH (search:Search {key: answer.search})
WITH asker, search, max(datetime(answer.at)) AS at,
     collect([answer.id, candidate.key, answer.relevant]) AS answers
RETURN asker.key AS asker, search.topic AS topic, answers ORDER BY at DESC, asker, topic
