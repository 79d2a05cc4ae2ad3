// All answers of $asker in $company, each as [candidate, search, relevant, chance].
MATCH (asker:Inventor {key: $asker}) WITH asker LIMIT 1
MATCH (asker)-[answer:FEEDBACK]->(candidate:Inventor) WHERE answer.company = $company
RETURN collect([candidate.key, answer.search, answer.relevant, answer.chance]) AS answers
