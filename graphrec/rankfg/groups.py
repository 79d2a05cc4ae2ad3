"""The most likely group of a given size."""

import numpy as np

from graphrec.arrays import Ints
from graphrec.rankfg.propagation import FactorGraph, max_sum


def most_likely_group(graph: FactorGraph, allowed: Ints, size: int) -> list[int]:
    """Choose `size` of the `allowed` variables; all other variables must already be clamped.

    Max-sum names the best next member given those so far. It knows no size, though, and may favour
    someone for a large group's sake, so members are then exchanged while that makes the group
    more likely.
    """
    group: list[int] = []
    for _ in range(min(size, len(allowed))):
        beliefs = max_sum(graph.clamped(np.array(group, int), np.ones(len(group))))
        outside = np.setdiff1d(allowed, group)
        group.append(int(outside[beliefs.log_odds[outside].argmax()]))

    settled = graph.fields > 0
    settled[allowed] = False
    exchanged = True
    while exchanged:
        exchanged = False
        for seat, member in enumerate(group):
            others = settled.astype(float)
            others[group[:seat] + group[seat + 1 :]] = 1
            gains = graph.fields + graph.pull(others)
            outside = allowed[others[allowed] == 0]
            if gains[outside].max() > gains[member] + 1e-9:
                group[seat], exchanged = int(outside[gains[outside].argmax()]), True
    return group
