// Replaces the licensing model with $properties. Unless $always, it does so only if the stored
// model is still the one whose id is $replaces: automatic training never undoes a user's choice.
MERGE (model:Model {key: 'licensing'})
SET model:_Graphrec, model.locked = true REMOVE model.locked  // lock, then read the id
WITH model WHERE $always OR coalesce(model.id, '') = coalesce($replaces, '')
SET model = $properties, model.key = 'licensing', model.kind = 'licensing'
