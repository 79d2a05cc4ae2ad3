// The searches and answers that involve the inventors $people, set aside or not.
MATCH (inventor:Inventor) WHERE inventor.key IN $people
MATCH (inventor)-[answer:SEARCHED|FEEDBACK|SET_ASIDE]-(:Inventor|Search)
WITH DISTINCT answer
RETURN elementId(answer) AS id, type(answer) AS type, properties(answer) AS properties,
       startNode(answer).key AS asker, endNode(answer).key AS target,
       endNode(answer):Search AS searched
