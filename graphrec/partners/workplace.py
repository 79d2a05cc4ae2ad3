"""A company's history and model, kept in memory for as long as Neo4j says they are current."""

import threading
from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property

from graphrec.catalog import Catalog, find
from graphrec.catalog.find import Found
from graphrec.errors import InputError
from graphrec.graph import Graph
from graphrec.partners import models
from graphrec.partners.cache import Company, current_portfolio
from graphrec.partners.history import History
from graphrec.partners.models import Model, ServedModel

KEPT_IN_MEMORY = 8


@dataclass(frozen=True)
class Workplace:
    """One company as of its newest patent."""

    graph: Graph
    company: Company
    history: History
    known_model: Model | None = None

    @cached_property
    def served(self) -> ServedModel:
        return models.read(self.graph, self.company.key)

    @property
    def trained(self) -> Model:
        """Enough for storing an answer, so a run of answers need not read back the earlier ones."""
        return self.known_model or self.served.model

    def find(self, name: str) -> Found:
        """An inventor by id or name; among namesakes, the one who works here."""
        return find.inventor(self.graph, name, company=self.company.key)

    def column(self, found: Found) -> int:
        """Someone's column in the history."""
        for person in self.history.positions([found.key]).tolist():
            return int(person)
        raise InputError(
            f"{found.name} has no patent at {self.company.name}. If their company belongs with "
            "it, join the two with `graphrec companies group`."
        )


class Workplaces:
    """Every use asks Neo4j for the company's state, so other processes' changes show at once."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._kept: OrderedDict[str, Workplace] = OrderedDict()
        self._lock = threading.Lock()

    def of_inventor(self, inventor: str, company: str | None) -> tuple[Workplace, Found]:
        """Where an inventor has most of their recent patents, or `company`; and who they are."""
        key = find.company(self._graph, company).key if company else None
        found = find.inventor(self._graph, inventor, company=key)
        return self.with_key(key) if key else self.of(self._employer(found)), found

    def of_company(self, company: str | None) -> Workplace:
        """The named company, or else the one with most patents."""
        return self.with_key(find.company(self._graph, company).key if company else None)

    def with_key(self, key: str | None) -> Workplace:
        return self.of(self.largest(1, key)[0])

    def largest(self, limit: int, key: str | None = None) -> list[Company]:
        if not (companies := self._states("partners/companies", company=key, limit=limit)):
            raise InputError(
                "That company has no patents here."
                if key
                else "No company's patents are loaded. Start with `graphrec load PATH`; "
                "add `--as-company NAME` if the file names no owner."
            )
        return companies

    def of(self, company: Company) -> Workplace:
        with self._lock:
            workplace = self._kept.pop(company.key, None)
            if not workplace or workplace.company != company:
                same_model = workplace and workplace.company.model == company.model
                model = workplace.trained if workplace and same_model else None
                workplace = Workplace(
                    self._graph, company, self._history(company, workplace), model
                )
            self._kept[company.key] = workplace
            if len(self._kept) > KEPT_IN_MEMORY:
                self._kept.popitem(last=False)
            return workplace

    def _states(self, query: str, **params: object) -> list[Company]:
        rows = self._graph.read(query, **params)
        if not rows or rows[0]["unfinished"]:  # a crash may have left the graph half written
            Catalog(self._graph).recover(wait=False)
            rows = self._graph.read(query, **params)
        return [Company(**row["company"]) for row in rows]

    def _history(self, company: Company, before: Workplace | None) -> History:
        if before and company.revision and before.company.revision == company.revision:
            return before.history
        portfolio = current_portfolio(self._graph, company)
        return History(portfolio, int(portfolio.dates.max(initial=0)))

    def _employer(self, found: Found) -> Company:
        for company in self._states("partners/employers", asker=found.key):
            return company
        raise InputError(
            f"The patents of {found.name} name no company, so there are no colleagues to choose "
            "from. Load them with `graphrec load --as-company NAME`."
        )
