"""Long work shows a sign of life on a terminal, and nowhere else."""

import io
import time

import pytest

from graphrec import progress
from graphrec.progress import heartbeat

SEVERAL_BEATS = 0.05


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(progress, "_BEAT", 0.005)


def await_beat(screen):
    deadline = time.monotonic() + 30
    while not screen.getvalue().endswith(" s"):
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_it_gives_way_to_a_question_and_is_erased_at_the_end(monkeypatch):
    monkeypatch.setattr("sys.stderr", screen := Terminal())
    with heartbeat.beating():
        await_beat(screen)
        with heartbeat.aside():
            screen.write("Go on? ")
            time.sleep(SEVERAL_BEATS)
            assert screen.getvalue().endswith(" \rGo on? ")
        await_beat(screen)
    time.sleep(SEVERAL_BEATS)
    assert "Working... " in screen.getvalue()
    assert screen.getvalue().endswith(" \r")


def test_a_log_file_gets_none(monkeypatch):
    monkeypatch.setattr("sys.stderr", file := io.StringIO())
    with heartbeat.beating():
        time.sleep(SEVERAL_BEATS)
    assert not file.getvalue()
