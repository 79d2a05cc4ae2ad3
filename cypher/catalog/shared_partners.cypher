// For each pair of inventors in $pairs: how many co-inventors they share, and whether they are
// each other's.
UNWIND $pairs AS pair
MATCH (one:Inventor {key: pair[0]})
MATCH (other:Inventor {key: pair[1]})
RETURN pair,
       COUNT {
         MATCH (one)-[:CO_INVENTED]-(partner:Inventor)-[:CO_INVENTED]-(other)
         RETURN DISTINCT partner
       } AS shared,
       EXISTS { (one)-[:CO_INVENTED]-(other) } AS together
