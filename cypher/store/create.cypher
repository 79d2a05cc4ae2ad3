// Marks the store as set up. $indexes is a fingerprint of cypher/schema/.
MERGE (store:GraphrecStore {key: 'store'})
ON CREATE SET store:_Graphrec, store.schema = $schema, store.id = $id, store.revision = 0
SET store.indexes = $indexes
RETURN store.id AS id
