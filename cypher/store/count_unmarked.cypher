// How many nodes have one of graphrec's labels but not its marker. Each count is read from the
// count store, in constant time.
CALL () {
  MATCH (n:Patent) RETURN count(n) AS nodes
  UNION ALL
  MATCH (n:Inventor) RETURN count(n) AS nodes
  UNION ALL
  MATCH (n:Company) RETURN count(n) AS nodes
  UNION ALL
  MATCH (n:Search) RETURN count(n) AS nodes
  UNION ALL
  MATCH (n:Model) RETURN count(n) AS nodes
  UNION ALL
  MATCH (n:Load) RETURN count(n) AS nodes
  UNION ALL
  MATCH (n:Correction) RETURN count(n) AS nodes
  UNION ALL
  MATCH (n:GraphrecStore) RETURN count(n) AS nodes
  UNION ALL
  MATCH (n:GraphrecLock) RETURN count(n) AS nodes
}
WITH sum(nodes) AS labelled
CALL () { MATCH (n:_Graphrec) RETURN count(n) AS marked }
RETURN labelled - marked AS unmarked
