"""Simple methods that need no training. Each scores everyone in the company for one asker."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, Ints, best, ratio
from graphrec.partners.history import History, fade
from graphrec.partners.referrals import LAMBDA
from graphrec.text.vectors import unit_rows

HALF_LIFE = 1.0  # years, of a tie in decayed PageRank
RESTART = 0.3
WALK_STEPS = 20

PAGERANK = "Decayed PageRank"


class Baselines:
    """A query costs a few sparse products; no matrix of all pairs is ever built."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._interests = unit_rows(history.works @ history.text.vectors)
        self.links = _ties(history, np.ones(len(history.dates))).sign()
        self._circles = unit_rows(self.links)
        self._closeness = _ties(history, np.exp(-history.ages / LAMBDA))
        bonds = fade(history.ages, HALF_LIFE) / np.maximum(history.team_sizes - 1, 1)
        ties = _ties(history, bonds)
        self._step = ties @ sparse.diags_array(1 / np.maximum(ties.sum(axis=0), 1e-300))
        self.methods: dict[str, Callable[[int], Floats]] = {
            "Content": self.content,
            "CF": self.collaborative,
            "Hybrid": self.hybrid,
            "Latest co-inventors": self.latest_co_inventors,
            PAGERANK: self.decayed_pagerank,
        }

    def order(self, method: str, asker: int) -> Ints:
        """Everyone with a history, best first. Ties go to those with most recent patents."""
        people = self._history.most_active
        return people[best(_settled(self.methods[method](asker)[people]))]

    def content(self, asker: int) -> Floats:
        """Paper 5.1: the cosine of the TF-IDF vectors of two people's patents."""
        return self._interests @ _row(self._interests, asker)

    def collaborative(self, asker: int) -> Floats:
        """Paper 5.1: the co-inventors of people whose co-inventors are like the asker's."""
        return self.links @ (self._circles @ _row(self._circles, asker))

    def hybrid(self, asker: int) -> Floats:
        """Paper 5.1 with mu at a half, once both scores are on a scale from 0 to 1."""
        parts = np.array([self.content(asker), self.collaborative(asker)])
        parts[:, asker] = 0
        return ratio(parts, parts.max(axis=1, keepdims=True)).mean(axis=0)

    def latest_co_inventors(self, asker: int) -> Floats:
        """Past co-inventors by Eq. 2, then everyone else by Adamic-Adar."""
        partners, closeness = _row(self.links, asker), _row(self._closeness, asker)
        scores = self.links @ (partners / np.log(np.maximum(self._history.partner_counts, 2)))
        past = partners > 0
        scores[past] = (
            scores.max() + 1 + np.unique(_settled(closeness[past]), return_inverse=True)[1]
        )
        return scores

    def decayed_pagerank(self, asker: int) -> Floats:
        """A random walk that keeps returning to the asker, and prefers fresh, close ties."""
        home = (np.arange(len(self._history.people)) == asker).astype(float)
        chances = home
        for _ in range(WALK_STEPS):
            chances = RESTART * home + (1 - RESTART) * (self._step @ chances)
        return chances


def _ties(history: History, weights: Floats) -> sparse.csr_array:
    """For every two co-inventors, the summed weights of their joint inventions."""
    pairs = sparse.triu(history.works @ sparse.diags_array(weights) @ history.teams, k=1)
    return sparse.csr_array(pairs + pairs.T)


def _row(matrix: sparse.csr_array, row: int) -> Floats:
    return matrix[[row]].toarray()[0]


def _settled(scores: Floats) -> Floats:
    """Sums in another order differ in their last digits, which must not break a tie."""
    mantissas, exponents = np.frexp(scores)
    return np.ldexp(mantissas.round(5), exponents)
