// Removes the imported links of $company and its unlisted members to any publication of the
// invention of $patent.
MATCH (patent:Patent:_Graphrec {key: $patent})
MATCH path = (:Company:_Graphrec {key: $company})<-[:PART_OF*0..20]-(member:Company)
WHERE all(node IN nodes(path) WHERE node:Company)
  AND (member.key = $company OR NOT coalesce(member.listed, false))
MATCH (member)-[link:INTERESTED_IN]->(kin:Patent)
WHERE kin = patent OR kin.invention = patent.invention
DELETE link
RETURN count(*) AS deleted
