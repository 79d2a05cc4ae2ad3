// As `portfolio`, but only the patents that changed after revision $since.
MATCH (patent:Patent) USING INDEX patent:Patent(revision)
WHERE patent.revision > $since AND (patent)-[:ASSIGNED_TO]->(:Company {key: $company})
CALL (patent) {
  MATCH (patent)<-[seat:INVENTED]-(person:Inventor)
  RETURN collect(person.key) AS inventors,
         collect(coalesce(seat.country, '') + '|' + coalesce(seat.location, '')) AS places
}
RETURN [patent.key, patent.date, patent.invention, patent.title_terms, patent.abstract_terms,
        patent.classes, inventors, places] AS patent
