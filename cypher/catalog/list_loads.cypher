// Every load, oldest first.
MATCH (load:Load:_Graphrec)
RETURN load.key AS id, left(load.at, 19) AS at, load.state AS state, load.records AS records,
       load.files AS files, coalesce(load.as_company, '') AS as_company
ORDER BY load.at, load.key
