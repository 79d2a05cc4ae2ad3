"""A company's portfolio kept on disk, and brought up to date with only what changed in Neo4j."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass

from graphrec import snapshots
from graphrec.bulk import without_garbage_collection
from graphrec.graph import Graph, Transaction
from graphrec.partners.portfolio import PatentRow, Portfolio
from graphrec.progress import track

_LAYOUT = "1"


@dataclass(frozen=True)
class Company:
    """A company and its state in Neo4j; anything cached is valid while the state is the same."""

    key: str
    name: str
    revision: int | None  # of its patents; None during its first load
    patents: int
    answered: str | None  # changes with every answer
    model: str | None


@dataclass(frozen=True)
class _Saved:
    revision: int
    portfolio: Portfolio


def current_portfolio(graph: Graph, company: Company) -> Portfolio:
    """The portfolio at the company's revision or later."""
    name = hashlib.sha256(company.key.encode()).hexdigest()[:24]
    path, revision = graph.cache_dir / f"portfolio-{name}.npz", company.revision or 0
    saved, portfolio = snapshots.load(path, _LAYOUT, _Saved), None
    if saved and saved.revision == company.revision:
        return saved.portfolio
    if saved and saved.revision < revision:
        portfolio = _fetch(graph, saved.portfolio, company, since=saved.revision)
    # A patent that left the company shows only in the count.
    if not portfolio or len(portfolio.keys) != company.patents:
        portfolio = _fetch(graph, Portfolio.empty(), company, since=None)
    snapshots.save(path, _LAYOUT, _Saved(revision, portfolio))
    return portfolio


def _fetch(graph: Graph, start: Portfolio, company: Company, since: int | None) -> Portfolio:
    def batches(transaction: Transaction) -> Iterator[list[PatentRow]]:
        rows = transaction.stream("partners/portfolio", company=company.key, since=since)
        thousands = math.ceil(company.patents / 1000)
        for row in track(rows, f"Reading {company.name}", total=thousands, unit="k patents"):
            yield list(map(PatentRow._make, row["patents"]))

    with without_garbage_collection():
        graph.transaction(lambda transaction: start.update(batches(transaction)), write=False)
    return start
