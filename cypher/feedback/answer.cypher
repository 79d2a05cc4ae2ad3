// Stores $asker's answer about $candidate in one search. Giving it again changes nothing.
// Stores nothing if a change has meanwhile put the company in a group, or retired either person.
MATCH (company:Company {key: $company})
SET company.answered = randomUUID()  // tells caches, and makes writers take turns
WITH company, toString(datetime({timezone: 'Z'})) AS at
MATCH (asker:Inventor {key: $asker}), (candidate:Inventor {key: $candidate})
WHERE NOT EXISTS { (company)-[:PART_OF]->(:Company) }
  AND EXISTS { (asker)-[:INVENTED|INVENTS_FOR]->(:Patent|Company) }
  AND EXISTS { (candidate)-[:INVENTED|INVENTS_FOR]->(:Patent|Company) }
MERGE (search:Search {key: $search}) ON CREATE SET search:_Graphrec, search.topic = $topic
MERGE (asker)-[searched:SEARCHED {company: $company}]->(search) ON CREATE SET searched.at = at
MERGE (asker)-[answer:FEEDBACK {search: $search, company: $company}]->(candidate)
FOREACH (_ IN CASE WHEN answer.relevant = $relevant THEN [] ELSE [1] END |
  SET answer += {id: randomUUID(), relevant: $relevant, chance: $chance, gradient: $gradient, at: at}
)
RETURN count(answer) AS stored
