// Creates relationships from $rows of [start's element id, type, end's element id, properties].
UNWIND $rows AS row
MATCH (start:_Graphrec) WHERE elementId(start) = row[0]
MATCH (end:_Graphrec) WHERE elementId(end) = row[2]
CREATE (start)-[link:$(row[1])]->(end)
SET link = row[3]
RETURN count(*) AS created
