"""Equal stores may sum in another order, which can tip the last digit of a score."""

import re

import pytest

_DECIMAL = re.compile(r"-?\d+\.\d+(?:e-\d+)?")


def about(scores):
    return pytest.approx(scores, abs=2e-4)


def same_but_for_rounding(text, other):
    numbers, others = ([*map(float, _DECIMAL.findall(each))] for each in (text, other))
    same_words = _DECIMAL.sub("", text) == _DECIMAL.sub("", other)
    return same_words and numbers == pytest.approx(others, rel=0.003, abs=0.002)
