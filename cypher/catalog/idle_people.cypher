// Inventors without a patent, whom an export corrected away but answers still involve.
MATCH (inventor:Inventor) WHERE NOT EXISTS { (inventor)-[:INVENTED]->(:Patent) }
RETURN inventor.key AS key
