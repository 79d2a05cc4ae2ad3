// What a change must know before it starts.
MATCH (store:GraphrecStore:_Graphrec)
RETURN store.revision AS revision,
       coalesce(store.unfinished, false) AS unfinished,
       NOT EXISTS { (:Patent) } AND NOT EXISTS { (:Inventor) } AS empty
