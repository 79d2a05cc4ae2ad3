// The $limit companies with most patents, or just $company, and what their caches depend on.
MATCH (company:Company)
WHERE company.patents > 0 AND ($company IS NULL OR company.key = $company)
WITH company ORDER BY company.patents DESC, company.key LIMIT $limit
OPTIONAL MATCH (model:Model {key: 'partners:' + company.key})
RETURN company {.key, .name, .revision, .patents, .answered, model: model.id} AS company,
       EXISTS { (store:GraphrecStore) WHERE store.unfinished } AS unfinished
