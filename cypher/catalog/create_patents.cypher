// Creates patents that are known to be new. Each row is one's properties.
UNWIND $rows AS row
CREATE (patent:Patent:_Graphrec)
SET patent = row
