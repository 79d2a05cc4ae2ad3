// How many patents each company of $natives owns together with each other company.
UNWIND $natives AS key
MATCH (:Company {key: key})<-[:ASSIGNED_TO]-(:Patent)-[:ASSIGNED_TO]->(other:Company)
RETURN key AS native, other.key AS other, count(*) AS patents
