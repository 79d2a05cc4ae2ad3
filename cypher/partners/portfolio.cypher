// The patents of $company: all, or with $since only those that changed after that revision.
// Each is a list with the fields of `PatentRow`. They come a thousand to a row, which the driver
// reads far faster, while the next thousand are being fetched.
CALL () {
  MATCH (:Company {key: $company})<-[:ASSIGNED_TO]-(patent:Patent) WHERE $since IS NULL
  RETURN patent
  UNION
  MATCH (patent:Patent) USING INDEX patent:Patent(revision)
  WHERE patent.revision > $since AND (patent)-[:ASSIGNED_TO]->(:Company {key: $company})
  RETURN patent
}
WITH collect(patent) AS everything
UNWIND range(0, size(everything) - 1, 1000) AS start
RETURN COLLECT {
  UNWIND everything[start..start + 1000] AS patent
  WITH patent WHERE patent.key IS NOT NULL  // another process may just have removed it
  RETURN [patent.key, patent.date, patent.invention, patent.title_terms, patent.abstract_terms,
          patent.classes, [(patent)<-[seat:INVENTED]-(person:Inventor) |
            [person.key, coalesce(seat.country, '') + '|' + coalesce(seat.location, '')]]]
} AS patents
