// The imported links, by company.
MATCH (company:Company:_Graphrec)-[:INTERESTED_IN]->(patent:Patent:_Graphrec)
RETURN company.key AS company, collect(patent.key) AS patents
