"""Whole processes, watched as a user at a terminal would see them. Needs Unix."""

import contextlib
import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

_SAMPLE_SECONDS = 0.05


@dataclass(frozen=True)
class Finished:
    seconds: float
    silence: float  # the longest time without a note or a step of a progress bar
    memory: int  # the peak resident bytes
    output: str


def run(
    module: str, arguments: Sequence[object], folder: Path, variables: dict[str, str] | None = None
) -> Finished:
    """Run `python -m module` in `folder`, with a terminal for its standard error."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (40, 120))
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        start = last_sign = time.perf_counter()
        process = psutil.Popen(
            command,
            cwd=folder,
            env=_environment() | (variables or {}),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=terminal,
        )
        os.close(terminal)
        shown, silence, peak = b"", 0.0, 0
        with contextlib.suppress(OSError), os.fdopen(screen, "rb", buffering=0) as signs:
            while True:  # until the terminal closes, which Linux reports as an error
                with contextlib.suppress(psutil.Error):
                    peak = max(peak, process.memory_info().rss)
                if select.select([signs], [], [], _SAMPLE_SECONDS)[0]:
                    now = time.perf_counter()
                    silence, last_sign = max(silence, now - last_sign), now
                    if not (sign := signs.read(1 << 16)):
                        break
                    shown += sign
        if os.waitpid(process.pid, 0)[1]:
            raise RuntimeError(f"{command[2:]} failed: {shown[-600:].decode(errors='replace')}")
        seconds = time.perf_counter() - start
        output.seek(0)
        return Finished(seconds, silence, peak, output.read())


def _environment() -> dict[str, str]:
    """This checkout's code, and never a server that the user has named."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("NEO4J_")}
    return kept | {"PYTHONPATH": str(Path(__file__).parents[2])}
