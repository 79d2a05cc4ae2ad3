"""Running a change's queries: few transactions, each prepared while the one before it runs."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from graphrec.graph import Graph, Row, Transaction

# Weights count nodes and relationships. A change below this is one transaction, and so atomic.
TRANSACTION_WEIGHT = 20_000


class Step(NamedTuple):
    """One query. A step without weight commits together with the step after it."""

    query: str
    params: Row
    weight: int = 0


def step(query: str, /, **params: Any) -> Step:
    return Step(f"catalog/{query}", params)


def in_batches(
    query: str, rows: Iterable[Any], weigh: Callable[[Any], int] = lambda _: 1, **params: Any
) -> Iterator[Step]:
    """Steps that pass `rows` as `$rows`, a transaction's worth at a time."""
    batch, weight = [], 0
    for row in rows:
        batch.append(row)
        weight += weigh(row)
        if weight >= TRANSACTION_WEIGHT:
            yield Step(f"catalog/{query}", {"rows": batch, **params}, weight)
            batch, weight = [], 0
    if batch:
        yield Step(f"catalog/{query}", {"rows": batch, **params}, weight)


def run(graph: Graph, steps: Iterable[Step]) -> None:
    """Commit `steps` in order. They are made in another thread, so they must not query."""
    transactions = _transactions(steps)
    with ThreadPoolExecutor(1) as maker:
        upcoming = maker.submit(next, transactions, None)
        while queries := upcoming.result():
            upcoming = maker.submit(next, transactions, None)
            graph.transaction(partial(_run_all, queries))


def _transactions(steps: Iterable[Step]) -> Iterator[list[Step]]:
    together, weight = [], 0
    for one in steps:
        together.append(one)
        weight += one.weight
        if weight >= TRANSACTION_WEIGHT:
            yield together
            together, weight = [], 0
    yield together


def _run_all(steps: list[Step], tx: Transaction) -> None:
    for query, params, _ in steps:
        tx.run(query, **params)
