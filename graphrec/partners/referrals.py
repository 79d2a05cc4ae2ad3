"""Referral chains: Cypher finds the paths, and Eq. 2 says which is the closest."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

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


def step_costs(steps: Sequence[Step], as_of: Day) -> list[float]:
    """One for a fresh link, and about one more for each year that it has lain idle."""
    strengths = closeness([step.dates for step in steps], as_of)
    return list((1 + LAMBDA * np.log1p(1 / (strengths + 1e-300))).tolist())


class Referrals:
    """The cheapest chain from an asker to everyone that some steps reach."""

    def __init__(self, asker: str, steps: Sequence[Step], as_of: Day) -> None:
        """`steps` lead away from the asker, and those nearer the asker come first."""
        self._priced = list(zip(steps, step_costs(steps, as_of), strict=True))
        self.cheapest = cheapest = {asker: Chain(0.0, ())}
        for step, cost in self._priced:
            if before := cheapest.get(step.source):
                extended = Chain(before.cost + cost, (*before.steps, step))
                cheapest[step.target] = min(extended, cheapest.get(step.target, extended))

    def alternatives(self, person: str) -> list[Chain]:
        """The cheapest chain through each person who can introduce them, cheapest first."""
        return sorted(
            Chain(before.cost + cost, (*before.steps, step))
            for step, cost in self._priced
            if step.target == person and (before := self.cheapest.get(step.source))
        )
