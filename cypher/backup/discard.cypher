// Deletes some of what an interrupted restore left. Repeat until it deletes nothing.
MATCH (:GraphrecStore {key: 'store', restoring: true})
MATCH (node:_Graphrec)
WHERE NOT node:GraphrecStore|GraphrecLock
WITH node LIMIT 5000
DETACH DELETE node
RETURN count(*) AS deleted
