// Candidate generation (paper 3.1) for $asker in $company, as it was on $as_of.
// Returns the `candidates`, the `common` neighbour counts as [key, count], and the `steps` of
// referral paths as [from, to, dates of joint inventions], nearest the asker first.
MATCH (asker:Inventor {key: $asker})

// People found by text: each of $searches is a Lucene query. Those in $also join them.
CALL () {
  CALL () {
    UNWIND $searches AS search
    CALL (search) {
      CALL db.index.fulltext.queryNodes('patent_text', search) YIELD node AS patent, score
      WHERE patent.date <= $as_of
      WITH patent, score LIMIT 2 * $patents
      RETURN patent ORDER BY score DESC, patent.date DESC, patent.key LIMIT $patents
    }
    MATCH (patent)<-[:INVENTED]-(person:Inventor)
    RETURN person
    UNION
    MATCH (person:Inventor) WHERE person.key IN $also
    RETURN person
  }
  RETURN collect(person) AS found
}

// One step: the asker's co-inventors, latest first.
CALL (asker) {
  MATCH (asker)-[tie:CO_INVENTED]-(partner:Inventor)
  WHERE tie.company = $company AND tie.first <= $as_of
  WITH partner, [date IN tie.dates WHERE date <= $as_of] AS dates
  ORDER BY dates[-1] DESC, partner.key
  RETURN collect(partner) AS partners, collect([$asker, partner.key, dates]) AS first_steps
}

// Two steps, through the latest $fan_out co-inventors, with the freshest routes first.
CALL (asker, found, partners, first_steps) {
  UNWIND range(0, size(partners[..$fan_out]) - 1) AS position
  WITH partners[position] AS partner, first_steps[position] AS step
  WITH partner, step[1] AS via, step[2][-1] AS met
  MATCH (partner)-[tie:CO_INVENTED]-(other:Inventor)
  WHERE other <> asker AND tie.company = $company
  WITH via, met, other, tie, CASE WHEN tie.last <= $as_of THEN tie.last
       ELSE [date IN tie.dates WHERE date <= $as_of][-1] END AS last
  WHERE last IS NOT NULL
  WITH other, count(*) AS common, max(met + last) AS freshness, collect([via, tie]) AS routes
  WITH other, other.key AS key, common, routes ORDER BY freshness DESC, common DESC, key
  WITH collect({person: other, key: key, common: common, routes: routes}) AS ring
  WITH ring[..$neighbours] + [near IN ring[$neighbours..] WHERE near.person IN found] AS kept
  UNWIND kept AS near
  WITH near, NOT near.person IN partners AS stranger
  RETURN collect([near.key, near.common]) AS common,
         collect(CASE WHEN stranger THEN near.person END) AS strangers,
         collect(CASE WHEN stranger THEN [route IN near.routes[..$routes] |
           [route[0], near.key, [date IN route[1].dates WHERE date <= $as_of]]] END) AS second_steps
}
WITH *, [asker] + partners + strangers AS reached

// Three steps: the latest co-inventors of the freshest strangers become candidates too.
CALL (reached, strangers) {
  UNWIND strangers[..$scouts] AS scout
  MATCH (scout)-[tie:CO_INVENTED]-(other:Inventor)
  WHERE NOT other IN reached AND tie.company = $company AND tie.first <= $as_of
  WITH other, max([date IN tie.dates WHERE date <= $as_of][-1]) AS last
  ORDER BY last DESC, other.key LIMIT $outer
  RETURN collect(other) AS outer
}

// Those not reached yet get a chain if they have invented with one of the strangers.
CALL (found, outer, reached) {
  UNWIND found + outer AS person
  WITH DISTINCT person WHERE NOT person IN reached
  RETURN collect(person) AS remote, collect(person.key) AS distant
}
CALL (remote, strangers) {
  UNWIND strangers AS middle
  MATCH (middle)-[tie:CO_INVENTED]-(person)
  WHERE person IN remote
  WITH middle, tie, person WHERE tie.company = $company AND tie.first <= $as_of
  RETURN [collect([middle.key, person.key, [date IN tie.dates WHERE date <= $as_of]])] AS third_steps
}

WITH *, first_steps[..$neighbours] + [n IN range($neighbours, size(partners) - 1)
        WHERE partners[n] IN found | first_steps[n]] AS kept_steps
RETURN [step IN kept_steps | step[1]] + [near IN common | near[0]] + distant AS candidates,
       common, [[kept_steps], second_steps, third_steps] AS steps
