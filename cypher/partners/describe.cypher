// What people call the inventors $people and the patents $patents.
RETURN COLLECT {
  MATCH (person:Inventor) WHERE person.key IN $people
  RETURN [person.key, person.id, person.name, coalesce(person.country, '')]
} AS people, COLLECT {
  MATCH (patent:Patent) WHERE patent.key IN $patents
  RETURN [patent.key, patent.id, patent.title]
} AS patents
