// Creates patents that are known to be new. Each row is one's properties. Gives [key, element id]s.
UNWIND $rows AS row
CREATE (patent:Patent:_Graphrec)
SET patent = row
RETURN collect([row.key, elementId(patent)]) AS ids
