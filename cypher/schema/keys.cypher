// A node's key is unique within its label.
//
// Every statement in this folder is applied to every store. Each must name its index and say
// IF NOT EXISTS. An index is recognised by its name, so one that changes needs a new name.
CREATE CONSTRAINT graphrec_patent_key IF NOT EXISTS
FOR (n:Patent) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT graphrec_inventor_key IF NOT EXISTS
FOR (n:Inventor) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT graphrec_company_key IF NOT EXISTS
FOR (n:Company) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT graphrec_search_key IF NOT EXISTS
FOR (n:Search) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT graphrec_model_key IF NOT EXISTS
FOR (n:Model) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT graphrec_load_key IF NOT EXISTS
FOR (n:Load) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT graphrec_correction_key IF NOT EXISTS
FOR (n:Correction) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT graphrec_store_key IF NOT EXISTS
FOR (n:GraphrecStore) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT graphrec_lock_key IF NOT EXISTS
FOR (n:GraphrecLock) REQUIRE n.key IS UNIQUE;
