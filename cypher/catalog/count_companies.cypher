// Counts each row's company's patents, and gives it its most usual name, in mixed case if there is
// one. A name from a company sheet stays. So does the name of a company that only gained patents,
// if its row lists no other spelling in `gained`.
UNWIND $rows AS row
MATCH (company:Company {key: row.key})
WITH company, company.patents > 0 AND coalesce(row.gained = [company.name], false) AS confirmed
SET company.patents = COUNT { (company)<-[:ASSIGNED_TO]-(:Patent) }
WITH company WHERE NOT (confirmed OR coalesce(company.listed, false))
CALL (company) {
  MATCH (company)<-[assigned:ASSIGNED_TO]-(:Patent)
  WITH assigned.name AS name, assigned.member AS member, assigned.person AS person,
       count(*) AS patents
  WHERE member IS NULL
  WITH name, sum(patents) AS patents, count(person) > 0 AS person
  ORDER BY name = toUpper(name) OR name = toLower(name), patents DESC, name
  LIMIT 1
  SET company.name = name, company.person = person
}
