// All corrections, oldest first.
MATCH (correction:Correction:_Graphrec)
RETURN correction {.key, .kind, .summary, .at, .patents, .names, .ids, .companies, .digests}
       AS correction
ORDER BY correction.number
