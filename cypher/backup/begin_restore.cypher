// Until the restore ends, other commands refuse this store.
MATCH (store:GraphrecStore {key: 'store'})
SET store.restoring = true
