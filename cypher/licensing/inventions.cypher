// The invention of each patent whose key is in $keys.
MATCH (patent:Patent:_Graphrec) WHERE patent.key IN $keys
RETURN patent.key AS key, coalesce(patent.invention, patent.key) AS invention
