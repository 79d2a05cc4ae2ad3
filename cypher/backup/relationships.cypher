// Every relationship of $types between graphrec's nodes, as [type, label, key, properties].
// One row per start node, because the driver's cost is mostly per row.
MATCH (start:_Graphrec)
WITH start, [
  (start)-[link WHERE type(link) IN $types]->(end:_Graphrec) |
  [type(link), [label IN labels(end) WHERE label IN $labels][0], end.key, properties(link)]
] AS links
WHERE size(links) > 0
RETURN [label IN labels(start) WHERE label IN $labels][0] AS label, start.key AS key, links
