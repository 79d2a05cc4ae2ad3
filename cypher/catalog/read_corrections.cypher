// All corrections, oldest first.
MATCH (node:Correction:_Graphrec)
RETURN node {.key, .kind, .summary, .at, .patents, .names, .ids, .companies, .digests} AS correction
ORDER BY node.number
