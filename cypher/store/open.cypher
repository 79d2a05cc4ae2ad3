// The server's version, the store if there is one, and whether a change to it is unfinished.
// Any version of Neo4j can run this.
CALL dbms.components() YIELD name, versions
WHERE name = 'Neo4j Kernel'
OPTIONAL MATCH (store:GraphrecStore:_Graphrec {key: 'store'})
OPTIONAL MATCH (load:Load:_Graphrec) WHERE load.state <> 'complete'
WITH versions, store, count(load) AS loads
RETURN versions[0] AS version, store {.schema, .id, .indexes, .restoring} AS store,
       loads > 0 OR store.unfinished IS NOT NULL AS incomplete
