// A company's answers about partners, for learning from them.
CREATE RANGE INDEX graphrec_feedback_company IF NOT EXISTS
FOR ()-[answer:FEEDBACK]-() ON (answer.company);
