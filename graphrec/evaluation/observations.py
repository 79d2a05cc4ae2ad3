"""Paper 4.2 for one company: its Table 2, and who went on to invent together (Figures 4 and 5).

Each figure describes pairs as they were at a split, and counts those who co-invented after it.
The pairs are a sample of askers with each of their colleagues, never everyone with everyone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse.csgraph import dijkstra

from graphrec.arrays import Floats, Ints
from graphrec.evaluation.baselines import Baselines
from graphrec.partners.history import History
from graphrec.progress import track

ASKERS = 400
FEWEST_PAIRS = 30  # a share of fewer says nothing
LONGEST_CHAIN = 5


class Spread(NamedTuple):
    mean: float
    deviation: float


@dataclass(frozen=True)
class Statistics:
    """Table 2, with the counts of paper 4.1."""

    patents: int
    inventors: int
    co_inventions: int
    inventors_per_patent: Spread
    patents_per_inventor: Spread

    @classmethod
    def of(cls, history: History) -> "Statistics":
        sizes, counts = (c[c > 0] for c in (history.team_sizes, history.patent_counts))
        return cls(
            len(history.dates),
            len(counts),
            int(history.partner_counts.sum()) // 2,
            *(Spread(float(values.mean()), float(values.std())) for values in (sizes, counts)),
        )


class Tally:
    """Pairs by ranges of one quantity, and how many in each range co-invented later."""

    def __init__(self, starts: Sequence[float], labels: Sequence[str]) -> None:
        self._starts, self._labels = starts, labels
        self.pairs, self.together = np.zeros((2, len(starts)), int)

    def add(self, values: Floats, together: Ints) -> None:
        """Count a pair for each value that is not NaN; `together` are places in `values`."""
        for counts, counted in ((self.pairs, values), (self.together, values[together])):
            ranges = np.digitize(counted[~np.isnan(counted)], self._starts[1:])
            counts += np.bincount(ranges, minlength=len(counts))

    def shares(self) -> dict[str, float]:
        """The percentage that co-invented, for each range with enough pairs."""
        return {
            label: 100 * together / pairs
            for label, pairs, together in zip(self._labels, self.pairs, self.together, strict=True)
            if pairs >= FEWEST_PAIRS
        }


class Observations:
    """The askers are people with a patent on both sides of the split."""

    def __init__(self, past: History, later: History) -> None:
        self.similarity = Tally(
            [0, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8],
            ["0–0.1", "0.1–0.2", "0.2–0.3", "0.3–0.4", "0.4–0.6", "0.6–0.8", "0.8–1"],
        )
        self.experience = Tally([0, 1, 2, 4, 6, 10], ["0–1", "1–2", "2–4", "4–6", "6–10", "10+"])
        self.chain = Tally(range(1, LONGEST_CHAIN + 2), [*"12345", "6+ or none"])
        self.recency = Tally([0, 1, 2, 3, 5, 8], ["0–1", "1–2", "2–3", "3–5", "5–8", "8+"])

        known = past.most_active
        future = later.teams[later.dates > past.as_of]
        active = known[np.isin(known, future.indices)]
        self.askers = np.random.default_rng(0).permutation(active)[:ASKERS]
        baselines, future_works = Baselines(past), future.T.tocsr()
        careers = np.full(len(past.people), np.nan)
        careers[known] = past.ages[past.first_invention(known)]
        for asker in track(self.askers.tolist(), "Counting pairs", unit=" inventors"):
            colleagues = np.where(np.isnan(careers), np.nan, 1)
            colleagues[asker] = np.nan
            together = (future_works[[asker]] @ future).indices
            steps = dijkstra(baselines.links, indices=asker, unweighted=True, limit=LONGEST_CHAIN)
            self.similarity.add(colleagues * baselines.content(asker), together)
            self.experience.add(colleagues * np.abs(careers - careers[asker]), together)
            self.chain.add(colleagues * steps, together)
            self.recency.add(colleagues * _years_since_joint_patent(past, asker), together)


def _years_since_joint_patent(history: History, asker: int) -> Floats:
    """For each person; NaN if they have none with the asker."""
    own = history.inventions_of(asker)
    seats = history.teams[own].tocoo()
    years = np.full(len(history.people), np.nan)
    np.fmin.at(years, seats.col, history.ages[own][seats.row])
    return years
