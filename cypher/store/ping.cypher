// Fails if the transaction is no longer open.
RETURN 1 AS open
