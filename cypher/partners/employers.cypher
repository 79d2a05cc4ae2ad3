// The companies of $asker: first the one with most patents in the asker's last five active years.
MATCH (asker:Inventor {key: $asker})-[job:INVENTS_FOR]->(company:Company)
WITH asker, max(job.last) - 50000 AS recently, collect(company) AS companies
UNWIND companies AS company
WITH company, CASE WHEN size(companies) = 1 THEN 1 ELSE COUNT {
  MATCH (asker)-[:INVENTED]->(patent:Patent)-[:ASSIGNED_TO]->(company) WHERE patent.date >= recently
} END AS recent
ORDER BY coalesce(company.person, false), recent DESC, company.patents DESC, company.key
OPTIONAL MATCH (model:Model {key: 'partners:' + company.key})
RETURN company {.key, .name, .revision, .patents, .answered, model: model.id} AS company,
       EXISTS { (store:GraphrecStore) WHERE store.unfinished } AS unfinished
