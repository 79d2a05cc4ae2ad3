// Every index on named labels or types, those behind constraints included.
SHOW INDEXES YIELD name, entityType, labelsOrTypes, owningConstraint
WHERE labelsOrTypes IS NOT NULL
RETURN name, labelsOrTypes AS labels, entityType = 'NODE' AS nodes,
       owningConstraint IS NOT NULL AS owned
