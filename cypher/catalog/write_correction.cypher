// Stores a correction after all earlier ones, or rewrites one in its place.
OPTIONAL MATCH (earlier:Correction)
WITH coalesce(max(earlier.number), 0) + 1 AS number
MERGE (correction:Correction {key: $correction.key})
ON CREATE SET correction:_Graphrec, correction.number = number
SET correction += $correction
