"""Equal stores may sum in another order, which can tip the last digit of a score."""

import re

import pytest

LAST_DIGIT = 1.5e-4  # scores have four decimals
_DECIMAL = re.compile(r"-?\d+\.\d+(?:e-\d+)?")


def about(scores):
    return pytest.approx(scores, abs=LAST_DIGIT)


def same_but_for_rounding(text, other, within=LAST_DIGIT):
    numbers, others = ([*map(float, _DECIMAL.findall(each))] for each in (text, other))
    same_words = _DECIMAL.sub("", text) == _DECIMAL.sub("", other)
    return same_words and numbers == pytest.approx(others, abs=within)
