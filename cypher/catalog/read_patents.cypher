// What the files said about the patents $keys and about those of the inventors $people, and what
// was last derived from it. Abstracts come only if $abstracts. A patent that an interrupted change
// left unlinked has no seats.
CALL () {
  MATCH (patent:Patent) WHERE patent.key IN $keys
  RETURN patent
  UNION
  MATCH (inventor:Inventor) WHERE inventor.key IN $people
  MATCH (inventor)-[:INVENTED]->(patent:Patent)
  RETURN patent
}
RETURN [patent.key, patent.title, CASE WHEN $abstracts THEN patent.abstract ELSE '' END,
        patent.loads, patent.said,
        CASE WHEN EXISTS { (patent)<-[:INVENTED]-(:Inventor) } THEN patent.seats ELSE '' END,
        patent.invention,
        [(patent)-[:ASSIGNED_TO]->(company:Company) | company.key]] AS patent
