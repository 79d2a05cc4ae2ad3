import pytest

from tests.reliability.stepwise import Process


@pytest.fixture
def start():
    """`start(*commands, hold=...)` gives a Process that does not outlive the test."""
    started = []

    def start(*commands, hold=None):
        started.append(Process(*commands, hold=hold))
        return started[-1]

    yield start
    for process in started:
        process.kill()
