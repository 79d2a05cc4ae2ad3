"""Loopy belief propagation (Eqs. 8 and 9) on binary variables, all messages at once."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from graphrec.arrays import Floats, Ints, sigmoid, sum_by

CERTAIN = 1e4  # log-odds that no message can overturn
# These keep every product of odds within a float's range.
STRONGEST_COUPLING, STRONGEST_FIELD = 30.0, 400.0  # in log-odds
STRONGEST_PULL = 1e100  # all messages to one variable together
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
    """Where message passing came to rest.

    `messages[k, e]` multiplies the odds of variable `edges[k, e]`, and `incoming` is what all its
    messages add to a variable's log-odds.
    """

    graph: FactorGraph
    messages: Floats
    incoming: Floats
    rounds: int

    @cached_property
    def log_odds(self) -> Floats:
        return self.graph.fields + self.incoming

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
        return self.log_odds[self.graph.edges] - np.log(self.messages)


def sum_product(graph: FactorGraph, rounds: int = ROUNDS, tolerance: float = TOLERANCE) -> Beliefs:
    """Beliefs whose log-odds are those of each variable's marginal."""
    return _propagate(graph, np.add, rounds, tolerance)


def max_sum(graph: FactorGraph, rounds: int = ROUNDS, tolerance: float = TOLERANCE) -> Beliefs:
    """Beliefs whose log-odds are positive for the most likely configuration's ones (Eq. 10)."""
    return _propagate(graph, np.maximum, rounds, tolerance)


@np.errstate(over="ignore", under="ignore")
def _propagate(graph: FactorGraph, combine: np.ufunc, rounds: int, tolerance: float) -> Beliefs:
    """Messages are ratios of odds, so that a round needs no logarithm and no exponential."""
    edges, receivers = graph.edges, graph.edges.ravel()
    lift = np.exp(graph.couplings.clip(-STRONGEST_COUPLING, STRONGEST_COUPLING))
    own = np.exp(graph.fields.clip(-STRONGEST_FIELD, STRONGEST_FIELD))
    neutral = np.ones(len(own))
    messages, incoming, completed = np.ones(edges.shape), neutral, 0
    for completed in range(1, rounds + 1):
        # Eqs. 8 and 9. A sender's odds without its receiver's message are `odds / messages`.
        odds = (own * incoming).take(edges)
        if_one, if_zero = combine(odds * lift, messages), combine(odds, messages, out=odds)
        fresh = if_one[::-1] / if_zero[::-1]
        messages = fresh if completed <= UNDAMPED else fresh + DAMPING * (messages - fresh)
        before, incoming = incoming, neutral.copy()
        np.multiply.at(incoming, receivers, messages.ravel())
        incoming = incoming.clip(1 / STRONGEST_PULL, STRONGEST_PULL)
        if completed == rounds or np.abs(incoming / before - 1).max(initial=0) < tolerance:
            break
    return Beliefs(graph, messages, np.log(incoming), completed)


def _softplus(values: Floats) -> Floats:
    return np.maximum(values, 0) + np.log1p(np.exp(-np.abs(values)))
