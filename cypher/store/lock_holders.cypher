// The transactions that hold the lock $name, or wait for it.
SHOW TRANSACTIONS YIELD transactionId, metaData
WHERE metaData.graphrec_lock = $name
RETURN transactionId
