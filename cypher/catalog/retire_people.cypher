// Unties the inventors $rows, who have no patent left, from companies and co-inventors.
UNWIND $rows AS key
MATCH (:Inventor {key: key})-[old:INVENTS_FOR|CO_INVENTED|RECOMMENDED]-(:Inventor|Company)
DELETE old
