// How each of the inventors $keys has been spelled, and whether by name alone on some patent.
MATCH (inventor:Inventor) WHERE inventor.key IN $keys
RETURN inventor.key AS key, inventor.spellings AS spellings,
       inventor.by_name IS NOT NULL AS by_name
