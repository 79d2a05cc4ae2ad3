// People by the words of their names, and by the tags that lead to names that might match.
CREATE FULLTEXT INDEX graphrec_inventor_names IF NOT EXISTS
FOR (inventor:Inventor) ON EACH [inventor.words, inventor.tags]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}};
// Patents by the families and the other publications that their files tie them to.
CREATE FULLTEXT INDEX graphrec_patent_links IF NOT EXISTS
FOR (patent:Patent) ON EACH [patent.links]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}};
CREATE RANGE INDEX graphrec_company_id IF NOT EXISTS
FOR (company:Company) ON (company.id);
