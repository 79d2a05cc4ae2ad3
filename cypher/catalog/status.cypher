// What the store holds. A grouped company counts once, with its group.
MATCH (store:GraphrecStore:_Graphrec)
RETURN COUNT { (:Patent:_Graphrec) } AS patents,
       COUNT { (inventor:Inventor:_Graphrec) WHERE EXISTS { (inventor)-[:INVENTED]->(:Patent) } }
         AS inventors,
       COUNT { (company:Company:_Graphrec) WHERE NOT EXISTS { (company)-[:PART_OF]->(:Company) } }
         AS companies,
       COUNT { (:Inventor)-[:CO_INVENTED]->(:Inventor) } AS co_inventions,
       COUNT { (:_Graphrec)-[:FEEDBACK]->(:_Graphrec) } AS feedback,
       COUNT { (:Company)-[:INTERESTED_IN]->(:Patent) } AS links,
       COUNT { (:Correction:_Graphrec) } AS corrections,
       coalesce(store.unfinished, false) AS unfinished,
       COLLECT {
         MATCH (model:Model:_Graphrec)
         OPTIONAL MATCH (company:Company {key: model.company})
         RETURN {
           kind: model.kind, company: company.name,
           stale: model.revision < CASE model.kind WHEN 'licensing' THEN store.revision
                                                   ELSE company.revision END
         }
       } AS models
