// Creates nodes from $rows of [label, properties], and returns their element ids in order.
UNWIND $rows AS row
CREATE (node:$(row[0]):_Graphrec)
SET node = row[1]
RETURN collect(elementId(node)) AS ids
