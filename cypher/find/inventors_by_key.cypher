// The inventors with one of $keys.
MATCH (inventor:Inventor) WHERE inventor.key IN $keys AND inventor:_Graphrec
RETURN inventor.key AS key, inventor.id AS id, inventor.name AS name
