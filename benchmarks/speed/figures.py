"""Timing, and the rows of the table."""

import time
from collections.abc import Callable, Iterable
from statistics import median
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Figure(NamedTuple):
    work: str
    graphrec: str
    beside: str = ""
    ratio: str = ""
    goal: str = ""
    met: bool | None = None


class DisagreementError(Exception):
    """Two sides that should give the same answer did not, so their times say nothing."""


def require(holds: object, claim: str) -> None:
    if not holds:
        raise DisagreementError(f"It does not hold that {claim}.")


def timed(work: Callable[..., T], /, *args: Any, **kwargs: Any) -> tuple[float, T]:
    start = time.perf_counter()
    result = work(*args, **kwargs)
    return time.perf_counter() - start, result


def median_seconds(work: Callable[[T], object], items: Iterable[T]) -> float:
    return median(timed(work, item)[0] for item in items)


def duration(seconds: float) -> str:
    value, unit = (seconds, "s") if seconds >= 0.9995 else (1000 * seconds, "ms")
    return f"{value:.3g} {unit}" if value < 100 else f"{value:,.0f} {unit}"


def within(work: str, seconds: float, guide: float | None = None) -> Figure:
    if guide is None:
        return Figure(work, duration(seconds))
    return Figure(work, duration(seconds), goal=duration(guide), met=seconds <= guide)


def memory(work: str, size: int, gigabytes: int | None = None) -> Figure:
    figure = Figure(work, f"{size / 2**30:.2f} GB")
    if gigabytes is None:
        return figure
    return figure._replace(goal=f"{gigabytes} GB", met=size <= gigabytes * 2**30)


def faster(work: str, ours: float, peer: str, theirs: float, goal: float) -> Figure:
    ratio, beside = theirs / ours, f"{peer}: {duration(theirs)}"
    return Figure(work, duration(ours), beside, f"{ratio:.1f}× faster", f"{goal}×", ratio >= goal)


def at_most(work: str, ours: float, base: str, usual: float, goal: float) -> Figure:
    ratio, beside = ours / usual, f"{base}: {duration(usual)}"
    return Figure(work, duration(ours), beside, f"{ratio:.1f}× as long", f"{goal}×", ratio <= goal)
