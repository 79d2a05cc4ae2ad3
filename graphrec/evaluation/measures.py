"""The paper's measures of one ranking, and their means over many with confidence intervals."""

from collections.abc import Collection, Sequence

import numpy as np

from graphrec.arrays import Floats, Ints, sum_by
from graphrec.evaluation.results import MEASURES, Interval

DEPTH = 100  # a partner further down the list counts as missed
RESAMPLES = 2000
FEWEST_QUERIES, FEWEST_ASKERS = 20, 10  # fewer give intervals that cannot be trusted themselves
P10, MAP = map(list(MEASURES).index, ("p10", "map"))


def measures(listed: Ints, partners: Collection[int]) -> Floats:
    """The `MEASURES` of a list of people, best first. All `partners` count, listed or not."""
    ranks = 1 + np.flatnonzero(np.isin(listed[:DEPTH], list(partners)))
    precisions = [np.sum(ranks <= cut) / cut for cut in (5, 10, 15, 20)]
    average_precision = np.sum(np.arange(1, len(ranks) + 1) / ranks) / len(partners)
    return 100 * np.array([*precisions, average_precision, len(ranks) / len(partners)])


def enough(askers: Sequence[int]) -> bool:
    """Whether queries with these askers are enough to measure anything."""
    return len(askers) >= FEWEST_QUERIES and len(set(askers)) >= FEWEST_ASKERS


def interval(values: Floats | Sequence[float], askers: Sequence[int]) -> Interval:
    """The mean of one value per query, with a 95% bootstrap interval.

    Whole askers are resampled: one person's queries tend to go well or badly together.
    """
    # Numbered as they come, since their columns depend on the order of loading.
    people = {person: number for number, person in enumerate(dict.fromkeys(askers))}
    asker = np.array([people[person] for person in askers])
    totals, counts = sum_by(asker, np.asarray(values, float), len(people)), np.bincount(asker)
    draws = np.random.default_rng(0).integers(len(people), size=(RESAMPLES, len(people)))
    means = totals[draws].sum(axis=1) / counts[draws].sum(axis=1)
    return Interval(*np.round([np.mean(values), *np.percentile(means, [2.5, 97.5])], 2).tolist())
