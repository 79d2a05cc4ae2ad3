// Every node but the store's own, with the one of $labels that it has.
MATCH (node:_Graphrec)
WHERE NOT node:GraphrecStore|GraphrecLock
RETURN [label IN labels(node) WHERE label IN $labels][0] AS label, properties(node) AS properties
