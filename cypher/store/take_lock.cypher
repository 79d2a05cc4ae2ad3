// Waits for the lock $name and holds it until the transaction ends. The transaction is never
// committed: it is the constraint on the key that makes a second MERGE wait.
MERGE (:GraphrecLock:_Graphrec {key: $name})
