// Marks the store as in the middle of a change. Whoever finds the mark left derives everything anew.
MATCH (store:GraphrecStore:_Graphrec)
SET store.unfinished = true
