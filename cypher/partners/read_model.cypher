// The trained partner model of $company, or null, and how many answers it was trained on; and the
// company's answers, each with the fields of `Verdict`.
OPTIONAL MATCH (model:Model {key: 'partners:' + $company})
WITH model, coalesce(model.answers, []) AS learnt
RETURN model {
  .id, .configuration, .candidates, .names, .weights, .precision, .team_size, .queries, .at, .revision
} AS model, size(learnt) AS trained_on, COLLECT {
  MATCH (asker:Inventor)-[answer:FEEDBACK {company: $company}]->(candidate:Inventor)
  RETURN [asker.key, candidate.key, answer.search, answer.relevant, answer.chance,
          CASE WHEN NOT answer.id IN learnt THEN coalesce(answer.gradient, []) END]
  ORDER BY answer.id
} AS answers
