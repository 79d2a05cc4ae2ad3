// Removes the nodes of $label whose keys are $rows. Inventors stay while answers involve them.
// Companies stay while they have patents or links, or a company sheet or a grouping names them,
// unless $regardless. Searches go when no asker is left, and a company's models with its patents.
//
// A node that someone else's relationship touches loses its labels and properties instead.
CALL () {
  MATCH (node:Patent) WHERE $label = 'Patent' AND node.key IN $rows
  RETURN node
  UNION ALL
  MATCH (node:Inventor) WHERE $label = 'Inventor' AND node.key IN $rows
    AND NOT EXISTS { (node)-[:INVENTED|FEEDBACK|SET_ASIDE]-(:_Graphrec) }
  RETURN node
  UNION ALL
  MATCH (node:Company) WHERE $label = 'Company' AND node.key IN $rows
    AND ($regardless OR NOT (coalesce(node.listed, false) OR EXISTS {
      (node)-[:ASSIGNED_TO|PART_OF|INTERESTED_IN|FEEDBACK]-(:_Graphrec)
    }))
  RETURN node
  UNION ALL
  MATCH (node:Model) WHERE $label = 'Company' AND node.company IN $rows
    AND ($regardless OR NOT EXISTS { (:Company {key: node.company})<-[:ASSIGNED_TO]-(:Patent) })
  RETURN node
  UNION ALL
  MATCH (node:Search) WHERE $label = 'Search'
    AND NOT EXISTS { (node)<-[:SEARCHED|SET_ASIDE]-(:Inventor) }
    AND NOT node.key IN COLLECT {
      MATCH (:Inventor)-[answer:FEEDBACK|SET_ASIDE]->(:Inventor) RETURN DISTINCT answer.search
    }
  RETURN node
  UNION ALL
  MATCH (node:Load) WHERE $label = 'Load' AND node.key IN $rows
  RETURN node
  UNION ALL
  MATCH (node:Correction) WHERE $label = 'Correction' AND node.key IN $rows
  RETURN node
}
WITH node WHERE node:_Graphrec
CALL (node) {
  MATCH (node)-[ours:INVENTED|ASSIGNED_TO|PART_OF|INVENTS_FOR|CO_INVENTED|SEARCHED|RECOMMENDED
                     |FEEDBACK|SET_ASIDE|INTERESTED_IN|MATCHED]-(:_Graphrec)
  DELETE ours
}
WITH node, EXISTS { (node)--() } AS shared
FOREACH (_ IN CASE WHEN shared THEN [1] END |
  SET node = {}
  REMOVE node:_Graphrec:Patent:Inventor:Company:Model:Search:Load:Correction
)
WITH node WHERE NOT shared
DELETE node
