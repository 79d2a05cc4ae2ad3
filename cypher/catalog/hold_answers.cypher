// Makes partner feedback wait until this transaction ends, by taking the locks that it takes.
MATCH (company:Company:_Graphrec)
SET company.answered = company.answered
