// Those of graphrec's labels that are on nodes which graphrec did not create.
MATCH (node:Patent|Inventor|Company|Search|Model|Load|Correction|GraphrecStore|GraphrecLock)
WHERE NOT node:_Graphrec
UNWIND labels(node) AS label
WITH DISTINCT label
WHERE label IN ['Patent', 'Inventor', 'Company', 'Search', 'Model', 'Load', 'Correction',
                'GraphrecStore', 'GraphrecLock']
RETURN label ORDER BY label
