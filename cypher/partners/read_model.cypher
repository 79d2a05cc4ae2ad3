// The trained partner model of $company, or null; the answers given since it was trained, as
// [asker, gradient]; how many that it was trained on have been withdrawn or changed; and each
// asker's mean answer on each candidate, with the mean chance that the model gave it.
OPTIONAL MATCH (model:Model {key: 'partners:' + $company})
WITH model, coalesce(model.answers, []) AS learnt
RETURN model {
  .id, .configuration, .candidates, .names, .weights, .precision, .team_size, .queries, .at, .revision
} AS model, COLLECT {
  MATCH (asker:Inventor)-[answer:FEEDBACK {company: $company}]->(:Inventor)
  WHERE NOT answer.id IN learnt
  RETURN [asker.key, answer.gradient] ORDER BY answer.id
} AS pending, size(learnt) - COUNT {
  MATCH (:Inventor)-[answer:FEEDBACK {company: $company}]->(:Inventor) WHERE answer.id IN learnt
} AS retracted, COLLECT {
  MATCH (asker:Inventor)-[answer:FEEDBACK {company: $company}]->(candidate:Inventor)
  WITH candidate, asker, avg(toInteger(answer.relevant)) AS said, avg(answer.chance) AS expected
  RETURN [candidate.key, asker.key, said, expected]
} AS opinions
