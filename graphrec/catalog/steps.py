"""Running a change's queries: few transactions, each prepared while those before it run."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from graphrec.graph import Graph, Transaction

# Weights count nodes and relationships. A change below this is one transaction, and so atomic.
TRANSACTION_WEIGHT = 10_000
CONNECTIONS = 2  # Neo4j commits on one while it runs the queries of the other


class Step(NamedTuple):
    """Queries that commit together. One without weight commits with the step after it."""

    work: Callable[[Transaction], object]
    weight: int = 0


class InAnyOrder(NamedTuple):
    """Steps that only create, and need nothing of each other. Large ones run side by side.

    They may share nodes: Neo4j locks those only to commit, and a deadlock is retried.
    """

    steps: Iterable[Step]

    @classmethod
    def alternating(cls, *kinds: Iterable[Step]) -> "InAnyOrder":
        return cls(filter(None, chain.from_iterable(zip_longest(*kinds))))


def step(query: str, /, **params: Any) -> Step:
    return Step(lambda tx: tx.run(f"catalog/{query}", **params))


def in_batches(
    query: str, rows: Iterable[Any], weigh: Callable[[Any], int] = lambda _: 1, **params: Any
) -> Iterator[Step]:
    """Steps that pass `rows` to a query as `$rows`."""
    return writing(lambda batch, tx: tx.run(f"catalog/{query}", rows=batch, **params), rows, weigh)


def writing(
    write: Callable[[list[Any], Transaction], object],
    rows: Iterable[Any],
    weigh: Callable[[Any], int],
) -> Iterator[Step]:
    """Steps that hand `rows` to `write`, a transaction's worth at a time."""
    batch, weight = [], 0
    for row in rows:
        batch.append(row)
        weight += weigh(row)
        if weight >= TRANSACTION_WEIGHT:
            yield Step(partial(write, batch), weight)
            batch, weight = [], 0
    if batch:
        yield Step(partial(write, batch), weight)


def run(graph: Graph, steps: Iterable[Step | InAnyOrder]) -> None:
    """Commit `steps` in order. Each is made before the earlier ones have run."""
    running: set[Future[None]] = set()

    def wait_until(at_most: int) -> None:
        while len(running) > at_most:
            for done in wait(running, return_when=FIRST_COMPLETED).done:
                running.remove(done)
                done.result()

    with ThreadPoolExecutor(CONNECTIONS) as connections:
        for together, may_overlap in _transactions(steps):
            wait_until(CONNECTIONS - 1 if may_overlap else 0)
            commit = graph.under_my_locks(partial(_run_all, together))
            if _is_full(together):
                running.add(connections.submit(commit))
            else:  # here, so that Ctrl-C still cancels a small change
                commit()
        wait_until(0)


def _transactions(steps: Iterable[Step | InAnyOrder]) -> Iterator[tuple[list[Step], bool]]:
    """The steps of each transaction, and whether it may start before the earlier ones end."""
    together: list[Step] = []
    for item in steps:
        started = False  # whether a transaction of this item alone has gone out
        for one in item.steps if isinstance(item, InAnyOrder) else [item]:
            if isinstance(item, InAnyOrder) and _is_full([one]):
                if together and not started:
                    yield together, False
                    together = []
                yield [one], started
                started = True
                continue
            together.append(one)
            if _is_full(together):
                yield together, False
                together = []
    yield together, False


def _is_full(steps: list[Step]) -> bool:
    return sum(one.weight for one in steps) >= TRANSACTION_WEIGHT


def _run_all(steps: list[Step], tx: Transaction) -> None:
    for one in steps:
        one.work(tx)
