"""Learning pairwise and correlation weights together (Eqs. 6 and 7, Algorithm 1)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats
from graphrec.rankfg.model import Factors, Queries
from graphrec.rankfg.propagation import CERTAIN, Beliefs, FactorGraph, sum_product
from graphrec.threads import overlapped

ITERATIONS = 12
SMALLEST_GAIN = 0.2  # in log-likelihood; a step that promises less ends the search
QUERIES_PER_BATCH = 50  # small enough for a batch's messages to stay in the processor's cache


@dataclass(frozen=True)
class Examples:
    """Queries with labels: 1 for a partner, 0 for none, NaN where nobody has said."""

    queries: Queries
    labels: Floats
    importance: float = 1.0

    def without_correlation(self) -> "Examples":
        edges, correlations = self.queries.edges[:, :0], self.queries.correlations[:0]
        return replace(self, queries=replace(self.queries, edges=edges, correlations=correlations))


@dataclass(frozen=True)
class Estimate:
    """Weights and how sure they are: a Gaussian, both as a prior and as a result."""

    weights: Floats
    precision: Floats  # (weights, weights)


def log_likelihood(
    examples: Examples, weights: Floats, infer: Callable[[FactorGraph], Beliefs] = sum_product
) -> tuple[float, Floats]:
    """Eq. 5 for the labels that are known, and its gradient (Eq. 7)."""
    factors = Factors(examples.queries, weights)
    known = np.flatnonzero(~np.isnan(examples.labels))
    labels = examples.labels[known]
    free, held = infer(factors.graph), infer(factors.graph.clamped(known, labels))
    held_partition = held.log_partition + (factors.graph.fields[known] - CERTAIN) @ labels
    return (
        examples.importance * float(held_partition - free.log_partition),
        examples.importance
        * gradient(
            factors, held.marginals - free.marginals, held.pair_marginals - free.pair_marginals
        ),
    )


def gradient(factors: Factors, surprises: Floats, pair_surprises: Floats) -> Floats:
    """Eq. 7: the features' expectation given the labels, less their expectation without.

    The surprises are that difference for each y_i and for each y_i y_j. Centres and biases
    move with the weights too, which the two corrections account for.
    """
    queries = factors.queries
    slopes = factors.chances * (1 - factors.chances)
    pulls = surprises - queries.centred * slopes * factors.graph.pull(surprises)
    absorbed = queries.per_query(pulls) / (queries.per_query(slopes) + 1e-12)
    pulls = pulls - slopes * absorbed[queries.query]
    crossed = (surprises[queries.edges] * factors.centres[queries.edges[::-1]]).sum(axis=0)
    alpha = pulls.astype(queries.pairwise.dtype) @ queries.pairwise
    return np.concatenate([alpha, (pair_surprises - crossed) @ queries.correlations])


def curvature(examples: Examples, weights: Floats) -> Floats:
    """The log-likelihood's Fisher information, taking the candidates as independent."""
    queries, factors = examples.queries, Factors(examples.queries, weights)
    known = ~np.isnan(examples.labels)
    slopes = factors.chances * (1 - factors.chances)
    shares = (slopes / (queries.per_query(slopes)[queries.query] + 1e-12)).astype(np.float32)
    means = sparse.csr_array((shares, (queries.query, np.arange(len(shares))))) @ queries.pairwise
    rows = np.flatnonzero(known & (slopes > 1e-5))
    spread = queries.pairwise[rows] - means[queries.query[rows]]
    spread *= np.sqrt(slopes[rows, None], dtype=np.float32)

    first, second = (slopes * known)[queries.edges]
    pair_slopes = first * second * np.exp(np.clip(factors.couplings, 0, 4))
    split = queries.pairwise.shape[1]
    information = np.zeros((len(weights), len(weights)))
    information[:split, :split] = spread.T @ spread
    information[split:, split:] = queries.correlations.T * pair_slopes @ queries.correlations
    return examples.importance * information


def fit(
    examples: Sequence[Examples],
    prior: Estimate,
    iterations: int = ITERATIONS,
    on_step: Callable[[Floats], object] = lambda weights: None,
) -> Estimate:
    """Eq. 6 with a Gaussian prior, by L-BFGS in the coordinates where curvature is even."""
    from scipy.optimize import minimize

    def posterior(batches: Sequence[Examples], weights: Floats) -> tuple[float, Floats]:
        pull = prior.precision @ (prior.weights - weights)
        parts = overlapped(partial(log_likelihood, weights=weights), batches)
        values, gradients = zip(*parts, strict=True)
        return sum(values) + float(pull @ (weights - prior.weights)) / 2, sum(gradients, pull)

    def precision(batches: Sequence[Examples], weights: Floats) -> Floats:
        return sum(overlapped(partial(curvature, weights=weights), batches), prior.precision)

    def climb(batches: Sequence[Examples], start: Floats, steps: int) -> Floats:
        basis = np.linalg.inv(np.linalg.cholesky(precision(batches, start))).T

        def loss(position: Floats) -> tuple[float, Floats]:
            value, slope = posterior(batches, start + basis @ position)
            return -value, -slope @ basis

        result = minimize(
            loss,
            np.zeros(len(start)),
            jac=True,
            method="L-BFGS-B",
            callback=lambda position: on_step(start + basis @ position),
            options={"maxiter": steps, "maxfun": 2 * steps, "gtol": SMALLEST_GAIN},
        )
        return start + basis @ result.x

    batches = _batches(examples)
    # Without edges each step is cheap, and it brings the pairwise weights close.
    start = climb([batch.without_correlation() for batch in batches], prior.weights, iterations)
    weights = climb(batches, start, iterations)
    return Estimate(weights, precision(batches, weights))


def _batches(examples: Sequence[Examples]) -> list[Examples]:
    """The examples joined into a few large graphs, each of one importance."""
    by_importance: dict[float, list[Examples]] = {}
    for example in examples:
        by_importance.setdefault(example.importance, []).append(example)
    batches = []
    for importance, group in by_importance.items():
        for start in range(0, len(group), QUERIES_PER_BATCH):
            part = group[start : start + QUERIES_PER_BATCH]
            labels = np.concatenate([example.labels for example in part])
            batches.append(Examples(Queries.join([e.queries for e in part]), labels, importance))
    return batches
