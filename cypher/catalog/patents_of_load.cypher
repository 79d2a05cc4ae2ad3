// The patents that the load $load said something about.
MATCH (patent:Patent) WHERE $load IN patent.loads
RETURN patent.key AS key
