"""One query's share of a company: the people to score, their inventions, and walks among them."""

from functools import cached_property

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, Ints, max_by, ratio, spans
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
        self.teams = history.teams[self.inventions][:, self.people].astype(np.float64)
        self.works = self.teams.T.tocsr()
        self.ages = history.ages[self.inventions]
        self.team_sizes = history.team_sizes[self.inventions]
        self.own: Floats = self.teams @ self.is_asker  # 1 for each of the asker's inventions
        self._worker = np.repeat(np.arange(len(self.people)), np.diff(self.works.indptr))
        self._faded: dict[float, Floats] = {}

    @cached_property
    def keys(self) -> list[str]:
        return [self.history.keys[person] for person in self.people.tolist()]

    def faded(self, half_life: float) -> Floats:
        """Each invention's weight, halving every `half_life` years."""
        if half_life not in self._faded:
            self._faded[half_life] = fade(self.ages, half_life)
        return self._faded[half_life]

    def bonds(self, half_life: float) -> Floats:
        """What each invention adds to the tie between two of its inventors."""
        return self.faded(half_life) / np.maximum(self.team_sizes - 1, 1)

    def strength(self, half_life: float) -> Floats:
        """The sum of each person's ties, also with people outside the pool."""
        return self.history.output(half_life, joint=True)[self.people] + 1e-12

    def total(self, values: Floats) -> Floats:
        """Each person's sum over their inventions."""
        return self.works @ values

    def peak(self, values: Floats) -> Floats:
        """Each person's highest value over their inventions."""
        return max_by(self._worker, values[self.works.indices], len(self.people))

    def mean(self, values: Floats) -> Floats:
        """Each person's mean over their inventions, recent ones counting more."""
        return ratio(self.total(values * self.faded(2)), self.total(self.faded(2)))

    def others(self, values: Floats) -> Floats:
        """The same values, with zero for the asker."""
        return np.where(self.is_asker, 0.0, values)

    def along_ties(self, values: Floats, bonds: Floats) -> Floats:
        """Each person's sum of their co-inventors' values, weighted by their ties."""
        with_own = self.total(bonds * (self.teams @ values))
        passed = with_own - values * self.total(bonds)
        return np.where(passed > 1e-9 * with_own, passed, 0)  # not what rounding left over

    def spread(self, values: Floats, half_life: float = 2) -> Floats:
        """One step of a random walk: everyone hands their value on to their co-inventors."""
        return self.along_ties(values / self.strength(half_life), self.bonds(half_life))

    def among_partners(self, values: Floats) -> Floats:
        """Each person's mean of their co-inventors' values."""
        return self.along_ties(values, self.bonds(2)) / self.strength(2)

    @cached_property
    def ties(self) -> sparse.csr_array:
        """Tie strength between every two people; the diagonal is not one."""
        bonded = self.works.copy()
        bonded.data = self.bonds(2)[bonded.indices]
        return bonded @ self.teams
