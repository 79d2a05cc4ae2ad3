// An inventor's 25 closest co-inventors. Browser adds the ties among them.
MATCH (inventor:Inventor {key: $inventor})
OPTIONAL MATCH (inventor)-[tie:CO_INVENTED]-(partner:Inventor)
RETURN inventor, tie, partner
ORDER BY size(tie.dates) DESC, tie.last DESC
LIMIT 25
