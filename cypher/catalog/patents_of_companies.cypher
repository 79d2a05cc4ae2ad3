// The patents assigned to any of $companies.
MATCH (company:Company) WHERE company.key IN $companies
MATCH (company)<-[:ASSIGNED_TO]-(patent:Patent)
RETURN DISTINCT patent.key AS key
