// Records which loads said what about patents that this leaves as they were.
UNWIND $rows AS row
MATCH (patent:Patent {key: row.key})
SET patent.loads = row.loads, patent.said = row.said
