// Gives the store the backup's $properties and a new $id, which outdates every cache.
MATCH (store:GraphrecStore {key: 'store'})
SET store += $properties, store.id = $id
REMOVE store.restoring
