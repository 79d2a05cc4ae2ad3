"""graphrec in a process of its own, which can be held at a chosen query and killed there.

The process runs real commands. It differs from `graphrec` only in cutting a load into small
transactions, so that a small portfolio has as many places to break as a large one.
"""

import itertools
import json
import subprocess
import sys
import threading
from pathlib import Path

from graphrec.catalog import steps
from graphrec.cli import main
from graphrec.graph import Transaction

HELD, DONE = "held\n", "done\n"
PATIENCE = 600  # seconds, after which a process counts as hung; held time counts too


class Process:
    """Runs `commands` in turn. `hold` is (query, n): it waits once that query has run n times.

    The transaction of that query is still open then.
    """

    def __init__(self, *commands, hold=None):
        plan = json.dumps({"commands": commands, "hold": hold}, default=str)
        self.acknowledged = 0  # commands that have reported success
        self.output = ""
        self._child = subprocess.Popen(
            [sys.executable, "-m", __spec__.name, plan],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._watchdog = threading.Timer(PATIENCE, self._child.kill)
        self._watchdog.daemon = True
        self._watchdog.start()

    @property
    def running(self):
        return self._child.poll() is None

    def until_held(self):
        return self.until_said(HELD)

    def until_said(self, words):
        assert self._read_until(lambda line: words in line), self.output
        return self

    def until_acknowledged(self, commands):
        assert self._read_until(lambda _: self.acknowledged == commands), self.output
        return self

    def release(self):
        self._child.stdin.close()

    def kill(self):
        self._child.kill()
        self.finish()

    def finish(self):
        """Let the process run to its end, and return its exit code."""
        self.release()
        self._read_until(lambda _: False)
        self._watchdog.cancel()
        return self._child.wait()

    def _read_until(self, enough):
        for line in self._child.stdout:
            self.output += line
            self.acknowledged += line.endswith(DONE)
            if enough(line):
                return True
        return False


def _hold_after(query, times):
    stream, runs = Transaction.stream, itertools.count(1)

    def holding(transaction, name, /, **params):
        rows = stream(transaction, name, **params)
        if name == query and next(runs) == times:
            rows = iter(list(rows))
            print(HELD, end="", flush=True)
            sys.stdin.read()
        return rows

    Transaction.stream = holding


def _run(commands, hold):
    steps.TRANSACTION_WEIGHT = 300
    if hold:
        _hold_after(*hold)
    for command in commands:
        try:
            main(command)
        except SystemExit as end:
            if end.code:
                raise
        print(DONE, end="", flush=True)


if __name__ == "__main__":
    _run(**json.loads(sys.argv[1]))
