"""One query's share of a company: the people to score, their inventions, and walks among them."""

from functools import cached_property

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, Ints, ratio, spans
from graphrec.partners.history import History, fade
from graphrec.partners.retrieval import Pool

INVENTIONS_EACH = 30  # someone's latest; with the asker's, they bound a query's work
ASKER_INVENTIONS = 300


class Subgraph:
    """Arrays here are indexed by the pool's people or by their inventions, newest first."""

    def __init__(self, history: History, pool: Pool) -> None:
        self.history, self.pool, self.people = history, pool, pool.people
        self.is_asker = pool.people == pool.asker
        caps = np.where(self.is_asker, ASKER_INVENTIONS, INVENTIONS_EACH)
        counts = np.minimum(history.patent_counts[self.people], caps)
        listed = np.zeros(len(history.leads), bool)
        listed[history.works.indices[spans(history.works.indptr[self.people], counts)]] = True
        self.inventions: Ints = np.flatnonzero(listed)
        self.teams = _among(history.teams[self.inventions], self.people)
        self.works = self.teams.T.tocsr()
        self.ages = history.ages[self.inventions]
        self.team_sizes = history.team_sizes[self.inventions]
        self.own: Floats = self.teams @ self.is_asker  # 1 for each of the asker's inventions
        self._faded: dict[float, Floats] = {}
        self._bonded: dict[float, tuple[Floats, Floats]] = {}

    @cached_property
    def keys(self) -> list[str]:
        return [self.history.keys[person] for person in self.people.tolist()]

    @cached_property
    def recent_output(self) -> Floats:
        return self.total(self.faded(2))

    def faded(self, half_life: float) -> Floats:
        """Each invention's weight, halving every `half_life` years."""
        if half_life not in self._faded:
            self._faded[half_life] = fade(self.ages, half_life)
        return self._faded[half_life]

    def bonds(self, half_life: float) -> Floats:
        """What each invention adds to the tie between two of its inventors."""
        return self._bonds(half_life)[0]

    def strength(self, half_life: float) -> Floats:
        """The sum of each person's ties, also with people outside the pool."""
        return self.history.output(half_life, joint=True)[self.people] + 1e-12

    def total(self, values: Floats) -> Floats:
        """Each person's sum over their inventions."""
        return self.works @ values

    def peak(self, values: Floats) -> Floats:
        """Each person's highest value over their inventions."""
        return np.maximum.reduceat(values.take(self.works.indices), self.works.indptr[:-1])

    def mean(self, values: Floats) -> Floats:
        """Each person's mean over their inventions, recent ones counting more."""
        return ratio(self.total(values * self.faded(2)), self.recent_output)

    def others(self, values: Floats) -> Floats:
        """The same values, with zero for the asker."""
        return np.where(self.is_asker, 0.0, values)

    def along_ties(self, values: Floats, half_life: float) -> Floats:
        """Each person's sum of their co-inventors' values, weighted by their ties."""
        bonds, with_themselves = self._bonds(half_life)
        with_own = self.total(bonds * (self.teams @ values))
        passed = with_own - values * with_themselves
        return np.where(passed > 1e-9 * with_own, passed, 0)  # not what rounding left over

    def walk(self, start: Floats, steps: int, half_life: float) -> Floats:
        """Where a random walk along ties stands after each step, shape (steps, people)."""
        strength, chances = self.strength(half_life), [start]
        for _ in range(steps):
            chances.append(self.along_ties(chances[-1] / strength, half_life))
        return np.array(chances[1:])

    def among_partners(self, values: Floats) -> Floats:
        """Each person's mean of their co-inventors' values."""
        return self.along_ties(values, 2) / self.strength(2)

    @cached_property
    def ties(self) -> sparse.csr_array:
        """Tie strength between every two people; the diagonal is not one."""
        bonded = self.works.copy()
        bonded.data = self.bonds(2)[bonded.indices]
        return bonded @ self.teams

    def _bonds(self, half_life: float) -> tuple[Floats, Floats]:
        if half_life not in self._bonded:
            bonds = self.faded(half_life) / np.maximum(self.team_sizes - 1, 1)
            self._bonded[half_life] = bonds, self.total(bonds)
        return self._bonded[half_life]


def _among(teams: sparse.csr_array, people: Ints) -> sparse.csr_array:
    """`teams[:, people]`, which SciPy does more slowly."""
    places = np.full(teams.shape[1], -1, np.int32)
    places[people] = np.arange(len(people))
    columns = places.take(teams.indices)
    kept = np.flatnonzero(columns >= 0)
    ends = np.searchsorted(kept, teams.indptr).astype(np.int32)
    return sparse.csr_array((np.ones(len(kept)), columns[kept], ends), (len(ends) - 1, len(people)))
