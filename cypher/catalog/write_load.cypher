// Records a run of `load`, or its progress. Loading the same records again reuses the node.
MERGE (load:Load {key: $key})
SET load:_Graphrec, load += $properties
