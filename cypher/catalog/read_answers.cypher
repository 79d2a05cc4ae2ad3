// The searches and answers that involve the inventors $people, set aside or not.
// `employed` says whether the asker invents for the company in which they asked.
MATCH (inventor:Inventor) WHERE inventor.key IN $people
MATCH (inventor)-[answer:SEARCHED|FEEDBACK|SET_ASIDE]-(:Inventor|Search)
WITH DISTINCT answer, startNode(answer) AS asker
RETURN elementId(answer) AS id, type(answer) AS type, properties(answer) AS properties,
       asker.key AS asker, endNode(answer).key AS target,
       endNode(answer):Search AS searched,
       EXISTS { (asker)-[:INVENTS_FOR]->(:Company {key: answer.company}) } AS employed
