// The answers and licensing links that would go with $people, $patents and $companies.
RETURN COUNT {
         MATCH (from:_Graphrec)-[answer:FEEDBACK]->(to:_Graphrec)
         WHERE CASE WHEN from:Inventor
               THEN from.key IN $people OR to.key IN $people OR answer.company IN $companies
               ELSE from.key IN $patents OR to.key IN $companies END
       } AS feedback,
       COUNT {
         MATCH (company:Company)-[:INTERESTED_IN]->(patent:Patent)
         WHERE patent.key IN $patents OR company.key IN $companies
       } AS links
