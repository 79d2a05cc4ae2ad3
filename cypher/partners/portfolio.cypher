// All patents of $company, each as one list with the fields of `PatentRow`.
MATCH (:Company {key: $company})<-[:ASSIGNED_TO]-(patent:Patent)
WITH DISTINCT patent
CALL (patent) {
  MATCH (patent)<-[seat:INVENTED]-(person:Inventor)
  RETURN collect(person.key) AS inventors,
         collect(coalesce(seat.country, '') + '|' + coalesce(seat.location, '')) AS places
}
RETURN [patent.key, patent.date, patent.invention, patent.title_terms, patent.abstract_terms,
        patent.classes, inventors, places] AS patent
