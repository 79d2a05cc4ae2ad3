// The newest patents, with their inventors and owners.
MATCH (patent:Patent)
WITH patent ORDER BY patent.date DESC, patent.key LIMIT 8
MATCH path = (patent)-[:INVENTED|ASSIGNED_TO]-(:Inventor|Company)
RETURN path
