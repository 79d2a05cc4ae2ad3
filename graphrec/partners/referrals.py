"""Referral chains: Cypher finds the paths, and Eq. 2 says which is the closest."""

from collections.abc import Sequence
from itertools import chain
from math import inf
from typing import Any, NamedTuple

import numpy as np

from graphrec.arrays import Floats, sum_by
from graphrec.days import Day
from graphrec.partners.history import years

LAMBDA = 0.5  # years, as in the paper


class Step(NamedTuple):
    """One person can introduce another, with whom they share inventions of these dates."""

    source: str
    target: str
    dates: list[Day]


class Chain(NamedTuple):
    cost: float
    steps: tuple[Step, ...]


def closeness(dates: Sequence[Sequence[Day]], as_of: Day) -> Floats:
    """Eq. 2 for each of several links."""
    links = np.repeat(np.arange(len(dates)), list(map(len, dates)))
    ages = years(as_of) - years(np.fromiter(chain.from_iterable(dates), int))
    return sum_by(links, np.exp(-ages / LAMBDA), len(dates))


def link_costs(dates: Sequence[Sequence[Day]], as_of: Day) -> list[float]:
    """One for a fresh link, and about one more for each year that it has lain idle."""
    return (1 + LAMBDA * np.log1p(1 / (closeness(dates, as_of) + 1e-300))).tolist()


class Referrals:
    """The cheapest chain from an asker to everyone that some steps reach."""

    def __init__(self, asker: str, steps: Sequence[Sequence[Any]], as_of: Day) -> None:
        """`steps` have the fields of `Step`, lead away from the asker, and come nearest first."""
        self._steps = steps
        self._link_costs = link_costs([step[2] for step in steps], as_of)
        self.costs = costs = {asker: 0.0}
        self._last_step: dict[str, int] = {}
        for number, (source, target, _) in enumerate(steps):
            cost, known = costs.get(source, inf) + self._link_costs[number], costs.get(target, inf)
            # Equal costs go by key, so that the order of the steps does not matter.
            if cost < known or (cost == known < inf and source < steps[self._last_step[target]][0]):
                costs[target], self._last_step[target] = cost, number

    def cheapest(self, person: str) -> Chain | None:
        return self._ending_with(self._last_step[person]) if person in self._last_step else None

    def alternatives(self, person: str) -> list[Chain]:
        """The cheapest chain through each person who can introduce them, cheapest first."""
        return sorted(
            self._ending_with(number)
            for number, (source, target, _) in enumerate(self._steps)
            if target == person and source in self.costs
        )

    def _ending_with(self, number: int) -> Chain:
        step = Step(*self._steps[number])
        before = self.cheapest(step.source) or Chain(0.0, ())
        return Chain(before.cost + self._link_costs[number], (*before.steps, step))
