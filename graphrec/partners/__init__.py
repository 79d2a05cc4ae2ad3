"""Whom should I invent with on this idea? Retrieve, measure, rank, explain, and learn."""

from graphrec.partners.api import Partners, Query
from graphrec.partners.feedback import Answer
from graphrec.partners.filters import Filters

__all__ = ["Answer", "Filters", "Partners", "Query"]
