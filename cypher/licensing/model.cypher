// The licensing model, if one has been trained.
MATCH (model:Model:_Graphrec {key: 'licensing'})
RETURN properties(model) AS model
