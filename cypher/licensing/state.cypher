// Stamps that tell a reader whether its copy is current. graphrec's writers renew a token on the
// store; the counts, which take constant time, also catch most changes made by hand.
MATCH (store:GraphrecStore {key: 'store'})
OPTIONAL MATCH (model:Model {key: 'licensing'})
CALL () { MATCH (:Patent) RETURN count(*) AS patents }
CALL () { MATCH (:Company) RETURN count(*) AS companies }
CALL () { MATCH ()-[:INTERESTED_IN]->(:Patent) RETURN count(*) AS links }
CALL () { MATCH (:Patent)-[:FEEDBACK]->() RETURN count(*) AS answers }
CALL () {
  MATCH (member:Company)-[:PART_OF]->(parent:Company)
  WITH [member.key, parent.key] AS pair ORDER BY pair
  RETURN collect(pair) AS groups
}
RETURN patents, store.revision AS revision,
       [store.revision, patents, companies, groups, store.licensing_companies] AS texts,
       [links, store.licensing_links] AS links,
       [answers, store.licensing_answers] AS answers,
       model.id AS model, coalesce(model.embeddings, false) AS embeddings
