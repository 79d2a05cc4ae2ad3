// The trained partner model of $company, or null; the answers given since it was trained, as
// [asker, gradient]; and how many that it was trained on have been withdrawn or changed.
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
} AS retracted
