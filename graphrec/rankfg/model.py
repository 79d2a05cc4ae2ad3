"""From features and weights to a factor graph (Eqs. 3 to 5), for one query or many."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from graphrec.arrays import Floats, Ints, sigmoid, sum_by
from graphrec.rankfg.propagation import FactorGraph


@dataclass(frozen=True)
class Queries:
    """Candidates of one or more queries, end to end. Edges never join two queries.

    The weights that go with them are one vector: alpha for `pairwise`, then beta for
    `correlations`. A centred correlation factor rewards surprises that agree,
    (y_i - p_i)(y_j - p_j), where p is a candidate's probability without correlation;
    the paper's plain one rewards y_i y_j.
    """

    pairwise: Floats  # (candidates, pairwise features)
    edges: Ints  # (2, edges)
    correlations: Floats  # (edges, correlation features)
    query: Ints  # (candidates,): which query each belongs to, ascending
    team_sizes: Floats  # (queries,): how many partners each is expected to have
    centred: bool = True

    @classmethod
    def join(cls, parts: Sequence["Queries"]) -> "Queries":
        candidates = np.cumsum([0, *(len(part.query) for part in parts)])
        queries = np.cumsum([0, *(len(part.team_sizes) for part in parts)])
        return cls(
            np.concatenate([part.pairwise for part in parts]),
            np.hstack([part.edges + candidates[n] for n, part in enumerate(parts)]),
            np.concatenate([part.correlations for part in parts]),
            np.concatenate([part.query + queries[n] for n, part in enumerate(parts)]),
            np.concatenate([part.team_sizes for part in parts]),
            parts[0].centred,
        )

    def per_query(self, values: Floats) -> Floats:
        return sum_by(self.query, values, len(self.team_sizes))


@dataclass(frozen=True)
class Factors:
    """The factors of some queries under given weights."""

    queries: Queries
    weights: Floats

    @cached_property
    def pairwise(self) -> Floats:
        """Eq. 3: each candidate's weighted features."""
        features = self.queries.pairwise
        alpha = self.weights[: features.shape[1]].astype(features.dtype)
        return (features @ alpha).astype(np.float64)

    @cached_property
    def couplings(self) -> Floats:
        """Eq. 4: each edge's weighted features."""
        return self.queries.correlations @ self.weights[self.queries.pairwise.shape[1] :]

    @cached_property
    def biases(self) -> Floats:
        """For each query, the bias under which its probabilities add up to its team size."""
        queries = self.queries
        if not len(queries.query):
            return np.zeros(len(queries.team_sizes))
        sizes = queries.per_query(np.ones(len(queries.query)))
        targets = np.minimum(queries.team_sizes, 0.9 * sizes)
        tops = np.full(len(sizes), -np.inf)
        np.maximum.at(tops, queries.query, self.pairwise)
        shifted = np.exp(self.pairwise - tops[queries.query])
        biases = np.log(targets / queries.per_query(shifted)) - tops
        for _ in range(50):  # Newton's method, from the softmax's answer
            chances = sigmoid(self.pairwise + biases[queries.query])
            gaps = targets - queries.per_query(chances)
            if np.abs(gaps).max() < 1e-8:
                break
            biases += np.clip(gaps / (queries.per_query(chances * (1 - chances)) + 1e-12), -2, 2)
        return biases

    @cached_property
    def own_log_odds(self) -> Floats:
        """Each candidate's log-odds before any message arrives."""
        return self.pairwise + self.biases[self.queries.query]

    @cached_property
    def chances(self) -> Floats:
        return sigmoid(self.own_log_odds)

    @cached_property
    def centres(self) -> Floats:
        return self.chances if self.queries.centred else np.zeros_like(self.chances)

    @cached_property
    def graph(self) -> FactorGraph:
        plain = FactorGraph(self.own_log_odds, self.queries.edges, self.couplings)
        return replace(plain, fields=plain.fields - plain.pull(self.centres))
