// Completes a change: readers now see $revision on the store and on the $companies it touched.
MATCH (store:GraphrecStore:_Graphrec)
SET store.revision = $revision
REMOVE store.unfinished
WITH store
MATCH (company:Company) WHERE company.key IN $companies
SET company.revision = $revision
