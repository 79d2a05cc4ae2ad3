// The patents with one of $keys.
MATCH (patent:Patent) WHERE patent.key IN $keys AND patent:_Graphrec
RETURN patent.key AS key, patent.id AS id, patent.title AS name
