// How each of the inventors $keys has been spelled.
MATCH (inventor:Inventor) WHERE inventor.key IN $keys
RETURN inventor.key AS key, inventor.spellings AS spellings, inventor.orders AS orders,
       inventor.tags AS tags
