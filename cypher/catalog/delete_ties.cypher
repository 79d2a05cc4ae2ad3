// Deletes CO_INVENTED from each row's inventor to its `others`, or to anyone if that is null.
UNWIND $rows AS row
MATCH (:Inventor {key: row.key})-[tie:CO_INVENTED]->(other:Inventor)
WHERE row.others IS NULL OR other.key IN row.others
DELETE tie
