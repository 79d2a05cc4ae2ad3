// What the files said about the patents $keys and about those of the inventors $people, and what
// was last derived from it. Abstracts come only if $abstracts.
CALL () {
  MATCH (patent:Patent) WHERE patent.key IN $keys
  RETURN patent
  UNION
  MATCH (inventor:Inventor) WHERE inventor.key IN $people
  MATCH (inventor)-[:INVENTED]->(patent:Patent)
  RETURN patent
}
RETURN [patent.key, patent.title, CASE WHEN $abstracts THEN patent.abstract ELSE '' END,
        patent.loads, patent.said, patent.seats, patent.invention,
        [(patent)-[:ASSIGNED_TO]->(company:Company) | company.key]] AS patent
