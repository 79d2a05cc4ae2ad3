"""RankFG (Wu, Sun and Tang, WSDM 2013): arrays in, arrays out, and no database."""
