"""Running a change's queries: few transactions, each prepared while the one before it runs."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from graphrec.graph import Graph, Transaction

# Weights count nodes and relationships. A change below this is one transaction, and so atomic.
TRANSACTION_WEIGHT = 20_000


class Step(NamedTuple):
    """Queries that commit together. One without weight commits with the step after it."""

    work: Callable[[Transaction], object]
    weight: int = 0


class SideBySide(NamedTuple):
    """Steps that lock no node in common, and so get a connection each if `beside` is long."""

    main: Iterable[Step]
    beside: Iterator[Step]


def step(query: str, /, **params: Any) -> Step:
    return Step(lambda tx: tx.run(f"catalog/{query}", **params))


def in_batches(
    query: str, rows: Iterable[Any], weigh: Callable[[Any], int] = lambda _: 1, **params: Any
) -> Iterator[Step]:
    """Steps that pass `rows` as `$rows`, a transaction's worth at a time."""
    batch, weight = [], 0
    for row in rows:
        batch.append(row)
        weight += weigh(row)
        if weight >= TRANSACTION_WEIGHT:
            yield step(query, rows=batch, **params)._replace(weight=weight)
            batch, weight = [], 0
    if batch:
        yield step(query, rows=batch, **params)._replace(weight=weight)


def run(graph: Graph, steps: Iterable[Step | SideBySide]) -> None:
    """Commit `steps` in order. They are made in another thread, so making one must not query."""
    rounds = _rounds(steps)
    with ThreadPoolExecutor(2) as helpers:
        upcoming = helpers.submit(next, rounds, None)
        while transactions := upcoming.result():
            upcoming = helpers.submit(next, rounds, None)
            own, *others = (partial(_run_all, queries) for queries in transactions)
            beside = [helpers.submit(graph.under_my_locks(work)) for work in others]
            graph.transaction(own)
            for other in beside:
                other.result()


def _rounds(steps: Iterable[Step | SideBySide]) -> Iterator[list[list[Step]]]:
    """Transactions, grouped into those that run at the same time."""
    together: list[Step] = []
    for item in steps:
        if isinstance(item, Step):
            inline: Iterable[Step] = [item]
        else:
            first = list(islice(item.beside, 1))
            inline = chain(item.main, first)
            if _is_full(first):
                yield [together]
                lanes = _rounds(item.main), _rounds(chain(first, item.beside))
                for pair in zip_longest(*lanes):
                    yield [queries for lane in pair if lane for queries in lane]
                together, inline = [], []
        for one in inline:
            together.append(one)
            if _is_full(together):
                yield [together]
                together = []
    yield [together]


def _is_full(steps: list[Step]) -> bool:
    return sum(one.weight for one in steps) >= TRANSACTION_WEIGHT


def _run_all(steps: list[Step], tx: Transaction) -> None:
    for one in steps:
        one.work(tx)
