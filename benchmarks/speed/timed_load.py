"""The graphrec command, printing also how many seconds each change spends on writing."""

from typing import Any
from unittest import mock

from benchmarks.speed.figures import timed
from graphrec.__main__ import run
from graphrec.catalog.change import Change

if __name__ == "__main__":
    commit = Change.commit

    def timed_commit(*args: Any) -> None:
        print(timed(commit, *args)[0], flush=True)

    with mock.patch.object(Change, "commit", timed_commit):
        run()
