// The store's own properties, and whether it holds anything else.
MATCH (store:GraphrecStore {key: 'store'})
RETURN properties(store) AS store,
       NOT EXISTS { (node:_Graphrec) WHERE NOT node:GraphrecStore } AS empty
