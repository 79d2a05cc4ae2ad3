"""Who is the same person, company, patent and invention. Pure functions; no database."""
