// A patent's owners, known licensees, saved matches and the answers to those.
MATCH (patent:Patent {key: $patent})
OPTIONAL MATCH (patent)-[link:ASSIGNED_TO|INTERESTED_IN|MATCHED|FEEDBACK]-(company:Company)
RETURN company.name AS name, type(link) AS kind, link.rank AS rank, link.score AS score,
       link.relevant AS relevant, patent, link, company
ORDER BY rank, name
LIMIT 50
