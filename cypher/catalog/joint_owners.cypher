// Pairs of companies that own patents together, one of them named in another script than Latin.
MATCH (native:Company) WHERE NOT native.key =~ '\\p{ASCII}*'
MATCH (native)<-[:ASSIGNED_TO]-(:Patent)-[:ASSIGNED_TO]->(other:Company)
WHERE other.key =~ '\\p{ASCII}*'
RETURN native.key AS native, other.key AS latin, count(*) AS patents
