"""People and companies with enough about them to tell one from another."""

from dataclasses import dataclass

from graphrec.catalog import find
from graphrec.graph import Graph


@dataclass(frozen=True)
class InventorEntry:
    id: str
    name: str
    company: str | None
    patents: int


@dataclass(frozen=True)
class CompanyEntry:
    id: str
    name: str
    description: str
    patents: int
    inventors: int


class Directory:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    def inventors(self, letters: str) -> list[InventorEntry]:
        """People whose names begin with some letters, the most prolific first."""
        keys = [found.key for found in find.suggest_inventors(self._graph, letters)]
        rows = self._graph.read("catalog/describe_inventors", keys=keys)
        return [InventorEntry(**row) for row in rows]

    def leading_inventors(self, company: str, top: int = 10) -> list[InventorEntry]:
        key = find.company(self._graph, company).key
        rows = self._graph.read("catalog/leading_inventors", company=key, limit=top)
        return [InventorEntry(**row) for row in rows]

    def largest_companies(self, top: int = 50) -> list[CompanyEntry]:
        return self._companies(None, top)

    def company(self, company: str) -> CompanyEntry:
        return self._companies(find.company(self._graph, company).key, 1)[0]

    def _companies(self, key: str | None, limit: int) -> list[CompanyEntry]:
        rows = self._graph.read("catalog/describe_companies", company=key, limit=limit)
        return [CompanyEntry(**row) for row in rows]
