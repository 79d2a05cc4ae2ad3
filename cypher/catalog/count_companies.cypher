// Counts the patents of the companies $rows, and gives each its most usual name, in mixed case
// if there is one. A name from a company sheet stays.
UNWIND $rows AS key
MATCH (company:Company {key: key})
SET company.patents = COUNT { (company)<-[:ASSIGNED_TO]-(:Patent) }
WITH company WHERE NOT coalesce(company.listed, false)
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
