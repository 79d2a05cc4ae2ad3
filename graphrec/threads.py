"""Using a second core, or the time spent waiting for Neo4j."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

THREADS = 2  # Neo4j, or a matrix product, works for one while Python works for the other


def overlapped(work: Callable[[T], U], items: Iterable[T]) -> Iterator[U]:
    """`map` in several threads, which keep only a few results ahead of the reader."""
    ahead: deque[Future[U]] = deque()
    threads = ThreadPoolExecutor(THREADS)
    try:
        for item in items:
            ahead.append(threads.submit(work, item))
            if len(ahead) > 2 * THREADS:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
    finally:
        threads.shutdown(cancel_futures=True)


@contextmanager
def meanwhile(work: Callable[[], object]) -> Iterator[None]:
    """Do `work` beside the block, which ends when both are done."""
    with ThreadPoolExecutor(1) as thread:
        beside = thread.submit(work)
        yield
        beside.result()
