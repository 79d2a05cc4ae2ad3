"""Looking up people, companies and patents."""

from dataclasses import dataclass

from fastapi import APIRouter

from graphrec.catalog import find
from graphrec.catalog.results import Status
from graphrec.evaluation.results import Backtest, Year
from graphrec.partners.results import Profile
from graphrec.store import Store
from graphrec.web.questions import Letters, Name

COMPANIES_LISTED = 50
LEADING_INVENTORS = 10


@dataclass(frozen=True)
class Named:
    """`name` is a patent's title."""

    id: str
    name: str


@dataclass(frozen=True)
class InventorEntry(Named):
    company: str | None
    patents: int


@dataclass(frozen=True)
class CompanyEntry(Named):
    description: str
    patents: int
    inventors: int


@dataclass(frozen=True)
class CompanyProfile(CompanyEntry):
    leading_inventors: list[InventorEntry]
    trends: list[Year]
    backtest: Backtest | None  # the latest


def routes(store: Store) -> APIRouter:
    router, graph = APIRouter(tags=["directory"]), store.graph

    @router.get("/status")
    def status() -> Status:
        """What the store holds, and what in it needs attention."""
        return store.catalog.status()

    @router.post("/suggest/inventors")
    def suggest_inventors(body: Letters) -> list[InventorEntry]:
        """People whose names begin with some letters."""
        keys = [found.key for found in find.suggest_inventors(graph, body.letters)]
        return [InventorEntry(**row) for row in graph.read("web/inventors", keys=keys)]

    @router.post("/suggest/companies")
    def suggest_companies(body: Letters) -> list[Named]:
        """Companies with some letters in their names."""
        return [Named(c.id, c.name) for c in find.suggest_companies(graph, body.letters)]

    @router.post("/suggest/patents")
    def suggest_patents(body: Letters) -> list[Named]:
        """Patents by the start of a number, or by words of a title."""
        return [Named(p.id, p.name) for p in find.suggest_patents(graph, body.letters)]

    @router.get("/inventor")
    def inventor(id: Name, company: Name = "") -> Profile:
        """An inventor's topics over time, closest co-inventors and latest patents."""
        return store.partners.profile(id, company=company)

    @router.get("/companies")
    def companies() -> list[CompanyEntry]:
        """The fifty companies with most patents."""
        rows = graph.read("web/companies", company=None, limit=COMPANIES_LISTED)
        return [CompanyEntry(**row) for row in rows]

    @router.get("/company")
    def company(id: Name) -> CompanyProfile:
        """A company's trends, its leading inventors and its latest backtest."""
        key = find.company(graph, id).key
        [entry] = graph.read("web/companies", company=key, limit=1)
        leading = graph.read("web/leading_inventors", company=key, limit=LEADING_INVENTORS)
        return CompanyProfile(
            **entry,
            leading_inventors=[InventorEntry(**row) for row in leading],
            trends=list(store.evaluation.trends(id)) if entry["patents"] else [],
            backtest=store.evaluation.latest(id) if entry["patents"] else None,
        )

    return router
