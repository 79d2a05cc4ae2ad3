// Finds the patents that changed since a given revision.
CREATE RANGE INDEX graphrec_patent_revision IF NOT EXISTS
FOR (patent:Patent) ON (patent.revision)
