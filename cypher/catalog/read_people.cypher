// How each of the inventors $keys has been spelled, and at which companies; '' stands for none.
MATCH (inventor:Inventor) WHERE inventor.key IN $keys
RETURN inventor.key AS key, inventor.spellings AS spellings, inventor.orders AS orders,
       inventor.tags AS tags,
       [(inventor)-[:INVENTS_FOR]->(company:Company) | company.key]
         + CASE WHEN inventor.tags CONTAINS 'no.owner' THEN [''] ELSE [] END AS scopes
