// Removes $asker's answer about $candidate in one search.
MATCH (company:Company {key: $company})
SET company.answered = randomUUID()
WITH company
MATCH (:Inventor {key: $asker})-[answer:FEEDBACK {search: $search, company: $company}]->
      (:Inventor {key: $candidate})
DELETE answer
RETURN count(answer) AS withdrawn
