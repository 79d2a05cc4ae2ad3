// Topic retrieval. The properties already hold stems, so the analyzer only splits them.
CREATE FULLTEXT INDEX patent_text IF NOT EXISTS
FOR (patent:Patent) ON EACH [patent.title_terms, patent.abstract_terms, patent.scope]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}}
