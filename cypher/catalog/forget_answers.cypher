// Deletes the searches and answers that involve $people or were made within $companies.
MATCH (asker:Inventor)-[answer:SEARCHED|FEEDBACK|SET_ASIDE|RECOMMENDED]->(target:Inventor|Search)
WHERE asker.key IN $people OR (target:Inventor AND target.key IN $people)
   OR answer.company IN $companies
WITH answer, answer.company AS key
DELETE answer
WITH DISTINCT key
MATCH (company:Company {key: key})
SET company.answered = randomUUID()
