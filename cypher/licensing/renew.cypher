// Sets $tokens on the store, so that other processes read again what a transaction changes.
// Run first, it also makes licensing writers take turns.
MATCH (store:GraphrecStore:_Graphrec {key: 'store'})
SET store += $tokens
