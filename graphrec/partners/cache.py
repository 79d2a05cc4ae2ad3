"""A company's portfolio kept on disk, and brought up to date with only what changed in Neo4j."""

import hashlib
import itertools
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from graphrec.graph import Graph, Transaction
from graphrec.graph.folders import replacing
from graphrec.partners.portfolio import Matrix, PatentRow, Portfolio
from graphrec.progress import log, track
from graphrec.text.vectors import Vocabulary

_LAYOUT = 1
_PATENTS_AT_ONCE = 50_000
_SEPARATOR = "\0"  # no loaded text contains it


@dataclass(frozen=True)
class Company:
    """A company and its state in Neo4j; anything cached is valid while the state is the same."""

    key: str
    name: str
    revision: int | None  # of its patents; None during its first load
    patents: int
    answered: str | None  # changes with every answer
    model: str | None


def current_portfolio(graph: Graph, company: Company) -> Portfolio:
    """The portfolio at the company's revision or later."""
    name = hashlib.sha256(company.key.encode()).hexdigest()[:24]
    path = graph.cache_dir / f"portfolio-{_LAYOUT}-{name}.npz"
    portfolio, revision = _read(path)
    if portfolio and revision == company.revision:
        return portfolio
    if portfolio and revision < (company.revision or 0):
        portfolio = _fetch(graph, portfolio, company, "partners/portfolio_changes", since=revision)
    # A patent that left the company shows only in the count.
    if (
        not portfolio
        or len(portfolio.keys) != company.patents
        or revision > (company.revision or 0)
    ):
        portfolio = _fetch(graph, Portfolio.empty(), company, "partners/portfolio")
    try:
        _write(path, portfolio, company.revision or 0)
    except OSError as error:
        log.info(f"The next command will be slower, as its cache could not be written: {error}")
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


def _read(path: Path) -> tuple[Portfolio | None, int]:
    def matrix(number: int) -> Matrix:
        columns = Vocabulary.of(_unpack(saved[f"columns{number}"]))
        parts = tuple(saved[f"{part}{number}"] for part in ("data", "indices", "indptr"))
        return Matrix(sparse.csr_array(parts, shape=(len(keys), len(columns))), columns)

    try:
        with np.load(path) as saved:
            keys, places = _unpack(saved["keys"]), Vocabulary.of(_unpack(saved["places"]))
            text, titles, classes, teams = map(matrix, range(4))
            portfolio = Portfolio(keys, saved["facts"], text, titles, classes, teams, places)
            return portfolio, int(saved["revision"])
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return None, 0


def _write(path: Path, portfolio: Portfolio, revision: int) -> None:
    arrays = {"keys": _pack(portfolio.keys), "places": _pack(portfolio.places)}
    for number, matrix in enumerate(portfolio.matrices):
        arrays[f"columns{number}"] = _pack(matrix.columns)
        for part in ("data", "indices", "indptr"):
            arrays[f"{part}{number}"] = getattr(matrix.rows, part)
    with replacing(path) as file:
        np.savez(file, revision=revision, facts=portfolio.facts, **arrays)


def _pack(texts: Iterable[str]) -> Any:
    return np.frombuffer(_SEPARATOR.join([*texts, ""]).encode(), np.uint8)


def _unpack(packed: Any) -> list[str]:
    return str(packed.tobytes(), "utf-8").split(_SEPARATOR)[:-1]
