"""A company's portfolio kept on disk, and brought up to date with only what changed in Neo4j."""

import hashlib
import itertools
from dataclasses import dataclass

from graphrec import snapshots
from graphrec.graph import Graph, Transaction
from graphrec.partners.portfolio import PatentRow, Portfolio
from graphrec.progress import track

_LAYOUT = "1"
_PATENTS_AT_ONCE = 50_000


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
        changes = "partners/portfolio_changes"
        portfolio = _fetch(graph, saved.portfolio, company, changes, since=saved.revision)
    # A patent that left the company shows only in the count.
    if not portfolio or len(portfolio.keys) != company.patents:
        portfolio = _fetch(graph, Portfolio.empty(), company, "partners/portfolio")
    snapshots.save(path, _LAYOUT, _Saved(revision, portfolio))
    return portfolio


def _fetch(
    graph: Graph, start: Portfolio, company: Company, query: str, **params: int
) -> Portfolio:
    def add_patents(transaction: Transaction) -> Portfolio:
        rows = transaction.stream(query, company=company.key, **params)
        counted = track(rows, f"Reading {company.name}", total=company.patents, unit=" patents")
        patents = (PatentRow(*row["patent"]) for row in counted)
        while batch := list(itertools.islice(patents, _PATENTS_AT_ONCE)):
            start.update(batch)
        return start

    return graph.transaction(add_patents, write=False)
