"""Array types, and the few index tricks that the numerical code shares."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]


def sum_by(groups: Ints, values: Floats | Mask, size: int) -> Floats:
    """The sum of the values in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def spans(starts: Ints, lengths: Ints) -> Ints:
    """The ranges `start` to `start + length`, end to end."""
    offsets = np.repeat(starts - np.cumsum(lengths) + lengths, lengths)
    return offsets + np.arange(len(offsets))


def best(scores: Floats, count: int | None = None) -> Ints:
    """Positions of the highest scores, highest first; ties keep their order."""
    if count and len(scores) > max(1000, 4 * count):  # sorting them all would take longer
        contenders = np.flatnonzero(~(scores < np.partition(scores, -count)[-count]))
        return contenders[np.argsort(-scores[contenders], kind="stable")[:count]]
    return np.argsort(-scores, kind="stable")[:count]


def ratio(top: Floats | Ints, bottom: Floats | Ints | float) -> Floats:
    """A quotient of non-negative amounts in which nothing out of nothing is zero."""
    return top / np.maximum(bottom, 1e-12)


def sigmoid(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-np.maximum(log_odds, -80)))
