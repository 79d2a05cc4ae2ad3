// Every patent, inventor and company, for deriving everything anew.
RETURN COLLECT { MATCH (patent:Patent) RETURN patent.key } AS patents,
       COLLECT { MATCH (inventor:Inventor) RETURN inventor.key } AS people,
       COLLECT { MATCH (company:Company) RETURN company.key } AS companies
