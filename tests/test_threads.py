import itertools
import threading

import pytest

from graphrec.threads import THREADS, meanwhile, overlapped


def test_results_keep_their_order_and_work_stays_just_ahead_of_the_reader():
    started = []
    results = overlapped(lambda number: started.append(number) or -number, itertools.count())
    assert list(itertools.islice(results, 20)) == [-number for number in range(20)]
    results.close()
    assert len(started) <= 20 + 2 * THREADS


def test_work_meanwhile_runs_beside_the_block_and_its_error_is_raised():
    inside = threading.Event()

    def failing():
        raise OSError(f"beside: {inside.wait(60)}")

    with pytest.raises(OSError, match="beside: True"), meanwhile(failing):
        inside.set()
