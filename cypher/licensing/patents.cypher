// Every patent's text, family and owners.
MATCH (patent:Patent:_Graphrec)
RETURN patent.key AS key, patent.id AS id, patent.title AS title, patent.date AS date,
       coalesce(patent.abstract, '') AS abstract, coalesce(patent.classes, []) AS classes,
       coalesce(patent.invention, patent.key) AS invention, coalesce(patent.dead, false) AS dead,
       coalesce(patent.legal_status, '') <> '' AS has_status,
       [(patent)-[:ASSIGNED_TO]->(owner:Company:_Graphrec) | owner.key] AS owners
