// The stored searches of $asker, or of everyone if it is null, latest first.
MATCH (asker:Inventor)-[searched:SEARCHED]->(search:Search)
WHERE $asker IS NULL OR asker.key = $asker
OPTIONAL MATCH (company:Company {key: searched.company})
RETURN asker.id AS inventor, asker.name AS name, search.topic AS topic,
       coalesce(company.name, searched.company) AS company,
       COUNT {
         (asker)-[:FEEDBACK {search: search.key, company: searched.company}]->(:Inventor)
       } AS answers, left(searched.at, 19) AS at
ORDER BY datetime(searched.at) DESC
