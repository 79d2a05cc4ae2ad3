"""Many requests at once, where one that cannot be met does not stop the rest."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from graphrec.errors import InputError
from graphrec.progress import track

T = TypeVar("T")
U = TypeVar("U")

THREADS = 2  # Neo4j answers one query while Python works on another


def overlapped(work: Callable[[T], U], items: Sequence[T]) -> Iterator[U]:
    """`map`, with the waits for the database overlapped."""
    with ThreadPoolExecutor(THREADS) as threads:
        yield from threads.map(work, items)


@contextmanager
def meanwhile(work: Callable[[], object]) -> Iterator[None]:
    """Do `work` beside the block, which ends when both are done."""
    with ThreadPoolExecutor(1) as thread:
        beside = thread.submit(work)
        yield
        beside.result()


def each(
    work: Callable[[T], U], items: Sequence[T], name: Callable[[T], str], label: str
) -> tuple[list[U], list[str]]:
    """The results, and a line for each item that was refused. If all were, that is an error."""

    def attempt(item: T) -> U | InputError:
        try:
            return work(item)
        except InputError as error:
            return InputError(f"Skipped {name(item)}: {error}")

    outcomes = list(track(overlapped(attempt, items), label, total=len(items)))
    refusals = [str(outcome) for outcome in outcomes if isinstance(outcome, InputError)]
    if refusals and len(refusals) == len(items):
        raise InputError(f"No row could be used. {refusals[0]}")
    return [outcome for outcome in outcomes if not isinstance(outcome, InputError)], refusals
