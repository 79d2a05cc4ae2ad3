"""Neo4j: finding or starting a server, keeping its schema, and running the queries in cypher/."""

from graphrec.graph.client import Graph, Row, Transaction
from graphrec.graph.opening import open_graph, open_local

__all__ = ["Graph", "Row", "Transaction", "open_graph", "open_local"]
