// The server's version and the store, if there is one. Any version of Neo4j can run this.
CALL dbms.components() YIELD name, versions
WHERE name = 'Neo4j Kernel'
OPTIONAL MATCH (store:GraphrecStore:_Graphrec {key: 'store'})
RETURN versions[0] AS version, store {.schema, .id, .indexes, .restoring} AS store
