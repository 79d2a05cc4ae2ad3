"""Find co-inventors and likely licensees in your patent data, on Neo4j."""

from graphrec.errors import GraphrecError
from graphrec.store import Store, connect

__all__ = ["GraphrecError", "Store", "connect"]
