// Makes $model the partner model of $company, in one step.
MATCH (company:Company {key: $company})
MERGE (model:Model {key: 'partners:' + $company})
SET model:_Graphrec, model += $model, model.kind = 'partners', model.company = $company,
    model.name = 'Partner model for ' + company.name,
    model.at = toString(datetime({timezone: 'Z'}))
