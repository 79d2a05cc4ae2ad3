// Sets each row's properties on the stored patent of its key, and unlinks it for link_patents.
// Gives [key, element id]s.
UNWIND $rows AS row
MATCH (patent:Patent {key: row.key})
SET patent += row
WITH patent, row
CALL (patent) {
  MATCH (patent)-[old:INVENTED|ASSIGNED_TO]-(:Inventor|Company)
  DELETE old
}
RETURN collect([row.key, elementId(patent)]) AS ids
