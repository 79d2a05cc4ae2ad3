"""Loopy belief propagation (Eqs. 8 and 9) on binary variables, all messages at once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from graphrec.arrays import Floats, Ints, sigmoid, sum_by

CERTAIN = 1e4  # log-odds that no message can overturn
STRONGEST_COUPLING = 30.0
DAMPING = 0.2
UNDAMPED = 6  # rounds: most graphs settle within them, and only the others may be swinging
ROUNDS = 30
TOLERANCE = 1e-3


@dataclass(frozen=True)
class FactorGraph:
    """P(y) is proportional to exp(sum of field_i y_i + sum of coupling_ij y_i y_j): Eq. 5.

    `fields` has shape (variables,), `edges` (2, edges) and `couplings` (edges,).
    """

    fields: Floats
    edges: Ints
    couplings: Floats

    def clamped(self, variables: Ints, values: Floats) -> "FactorGraph":
        """The same graph with some variables known to be 1 or 0."""
        fields = self.fields.copy()
        fields[variables] = np.where(values, CERTAIN, -CERTAIN)
        return replace(self, fields=fields)

    def pull(self, values: Floats) -> Floats:
        """For each variable, the sum of its neighbours' values times their couplings."""
        pulls = values[self.edges[::-1]] * self.couplings
        return sum_by(self.edges.ravel(), pulls.ravel(), len(values))


@dataclass(frozen=True)
class Beliefs:
    """Where message passing came to rest. `messages[k, e]` arrives at variable `edges[k, e]`."""

    graph: FactorGraph
    messages: Floats
    log_odds: Floats
    rounds: int

    @cached_property
    def incoming(self) -> Floats:
        """The sum of the messages at each variable."""
        return self.log_odds - self.graph.fields

    @cached_property
    def marginals(self) -> Floats:
        """P(y_i = 1), after sum-product."""
        return sigmoid(self.log_odds)

    @cached_property
    def pair_marginals(self) -> Floats:
        """P(y_i = 1 and y_j = 1) for each edge, after sum-product."""
        first_given_second = sigmoid(self._cavities[0] + self.graph.couplings)
        return first_given_second * self.marginals[self.graph.edges[1]]

    @cached_property
    def log_partition(self) -> float:
        """Bethe's log Z, exact on a tree. A variable clamped to 1 adds CERTAIN to it."""
        degrees = np.bincount(self.graph.edges.ravel(), minlength=len(self.log_odds))
        variables = _softplus(self.log_odds)
        first_alone = _softplus(self._cavities[0])
        message = _softplus(self._cavities[0] + self.graph.couplings) - first_alone
        pairs = first_alone + _softplus(self._cavities[1] + message)
        return float(pairs.sum() - (degrees - 1) @ variables)

    @cached_property
    def _cavities(self) -> Floats:
        return self.log_odds[self.graph.edges] - self.messages


def sum_product(graph: FactorGraph, rounds: int = ROUNDS, tolerance: float = TOLERANCE) -> Beliefs:
    """Beliefs whose log-odds are those of each variable's marginal."""
    lift = np.exp(graph.couplings.clip(-STRONGEST_COUPLING, STRONGEST_COUPLING))

    def sum_out(senders: Floats) -> Floats:
        odds = np.exp(np.minimum(senders, 100, out=senders), out=senders)
        return np.log((1 + odds * lift) / (1 + odds))

    return _propagate(graph, sum_out, rounds, tolerance)


def max_sum(graph: FactorGraph, rounds: int = ROUNDS, tolerance: float = TOLERANCE) -> Beliefs:
    """Beliefs whose log-odds are positive for the most likely configuration's ones (Eq. 10)."""

    def max_out(senders: Floats) -> Floats:
        return np.maximum(senders + graph.couplings, 0) - np.maximum(senders, 0)

    return _propagate(graph, max_out, rounds, tolerance)


def _propagate(
    graph: FactorGraph, through_factor: Callable[[Floats], Floats], rounds: int, tolerance: float
) -> Beliefs:
    receivers, senders = graph.edges.ravel(), graph.edges[::-1].copy()
    messages: Floats = np.zeros(senders.shape)
    log_odds, completed = graph.fields, 0
    for completed in range(1, rounds + 1):
        fresh = through_factor(log_odds.take(senders) - messages[::-1])  # Eqs. 8 and 9
        messages = fresh if completed <= UNDAMPED else fresh + DAMPING * (messages - fresh)
        before = log_odds
        log_odds = graph.fields + sum_by(receivers, messages.ravel(), len(before))
        if np.abs(log_odds - before).max(initial=0) < tolerance:
            break
    return Beliefs(graph, messages, log_odds, completed)


def _softplus(values: Floats) -> Floats:
    return np.maximum(values, 0) + np.log1p(np.exp(-np.abs(values)))
