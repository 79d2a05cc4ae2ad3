"""Notes and progress bars. Both go to standard error, and only where `log` is set to INFO."""

import contextlib
import logging
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Never, TypeVar

from graphrec.table import printable

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")

log = logging.getLogger("graphrec")

PATIENCE = 1.5  # seconds of work before the heartbeat shows
_BEAT = 0.2


def track(items: Iterable[T] | None, label: str, **options: Any) -> "tqdm[T]":
    """A bar over `items` that appears once the work has taken a second. Options go to tqdm."""
    from tqdm import tqdm

    bar: tqdm[Any] = tqdm(
        items,
        desc=printable(label),
        delay=1,
        leave=False,
        mininterval=0.2 if sys.stderr.isatty() else 5,
        disable=not log.isEnabledFor(logging.INFO),
        **options,
    )
    return bar


class _Heartbeat:
    """A line on the terminal that counts the seconds, for work that no bar can measure."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._stopped = threading.Event()
        self._line: tqdm[Never] | None = None
        self._since = 0.0

    @contextlib.contextmanager
    def beating(self) -> Iterator[None]:
        self._stopped, self._since = threading.Event(), time.monotonic()
        if sys.stderr.isatty():
            threading.Thread(target=self._beat, args=[self._stopped], daemon=True).start()
        try:
            yield
        finally:
            self.stop()

    @contextlib.contextmanager
    def aside(self) -> Iterator[None]:
        """Leave the terminal to a note or a question, and start counting afresh after it."""
        with self._lock:
            if self._line is not None:
                self._line.close()
                self._line = None
            yield
            self._since = time.monotonic()

    def stop(self) -> None:
        with self.aside():
            self._stopped.set()

    def _beat(self, stopped: threading.Event) -> None:
        while not stopped.wait(_BEAT):
            with self._lock:
                if (seconds := time.monotonic() - self._since) > PATIENCE and not stopped.is_set():
                    self._draw(f"Working... {seconds:.0f} s")

    def _draw(self, text: str) -> None:
        if self._line is None:
            with _prompt_turns():
                from tqdm import tqdm  # which gives it a line apart from any bars

                self._line = tqdm(desc=text, bar_format="{desc}", leave=False)
        self._line.set_description_str(text)


@contextlib.contextmanager
def _prompt_turns() -> Iterator[None]:
    """Beside a busy thread, an import takes seconds: it waits a turn after every file access."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(usual / 100)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


heartbeat = _Heartbeat()
