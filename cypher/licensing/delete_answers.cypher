// For each of $rows, a patent's key and a company's, removes the answers about that company and
// its unlisted members for any publication of the same invention.
UNWIND $rows AS row
MATCH (patent:Patent:_Graphrec {key: row.patent})
MATCH path = (:Company:_Graphrec {key: row.company})<-[:PART_OF*0..20]-(member:Company)
WHERE all(node IN nodes(path) WHERE node:Company)
  AND (member.key = row.company OR NOT coalesce(member.listed, false))
MATCH (member)<-[answer:FEEDBACK]-(kin:Patent)
WHERE kin = patent OR kin.invention = patent.invention
WITH DISTINCT answer
DELETE answer
RETURN count(*) AS deleted
