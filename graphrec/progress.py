"""Notes and progress bars. Both go to standard error, and only where `log` is set to INFO."""

import logging
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from graphrec.table import printable

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")

log = logging.getLogger("graphrec")


def track(items: Iterable[T] | None, label: str, **options: Any) -> "tqdm[T]":
    """A bar over `items` that appears once the work has taken a second. Options go to tqdm."""
    from tqdm import tqdm

    bar: tqdm[T] = tqdm(
        items,  # type: ignore[arg-type]
        desc=printable(label),
        delay=1,
        leave=False,
        mininterval=0.2 if sys.stderr.isatty() else 5,
        disable=not log.isEnabledFor(logging.INFO),
        **options,
    )
    return bar
