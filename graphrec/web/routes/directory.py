"""Looking up people, companies and patents."""

from dataclasses import asdict, dataclass

from fastapi import APIRouter

from graphrec.catalog import find
from graphrec.catalog.directory import CompanyEntry, InventorEntry
from graphrec.catalog.results import Status
from graphrec.evaluation.results import Backtest, Year
from graphrec.partners.results import Profile
from graphrec.store import Store
from graphrec.web.questions import Letters, Name


@dataclass(frozen=True)
class Named:
    """`name` is a patent's title."""

    id: str
    name: str


@dataclass(frozen=True)
class CompanyProfile(CompanyEntry):
    leading_inventors: list[InventorEntry]
    trends: list[Year]
    backtest: Backtest | None  # the latest


def routes(store: Store) -> APIRouter:
    router, graph = APIRouter(tags=["directory"]), store.graph
    directory = store.catalog.directory

    @router.get("/status")
    def status() -> Status:
        """What the store holds, and what in it needs attention."""
        return store.catalog.status()

    @router.post("/suggest/inventors")
    def suggest_inventors(body: Letters) -> list[InventorEntry]:
        """People whose names begin with some letters."""
        return directory.inventors(body.letters)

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
        return directory.largest_companies()

    @router.get("/company")
    def company(id: Name) -> CompanyProfile:
        """A company's trends, its leading inventors and its latest backtest."""
        entry = directory.company(id)
        return CompanyProfile(
            **asdict(entry),
            leading_inventors=directory.leading_inventors(id),
            trends=list(store.evaluation.trends(id)) if entry.patents else [],
            backtest=store.evaluation.latest(id) if entry.patents else None,
        )

    return router
