"""RankFG+ (paper 3.3): learning from one answer at a time, without retraining."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from graphrec.arrays import Floats
from graphrec.rankfg.learning import Estimate, Examples, log_likelihood
from graphrec.rankfg.model import Queries
from graphrec.rankfg.propagation import sum_product

STEPS = 2  # the paper's l


def answer_gradient(
    queries: Queries, weights: Floats, variable: int, relevant: bool, steps: int = STEPS
) -> Floats:
    """Eq. 7 for one answer, passing messages `steps` edges out from its variable and back."""
    reached = np.arange(len(queries.query)) == variable
    near = np.zeros(len(queries.correlations), bool)
    for _ in range(steps):
        near = reached[queries.edges].any(axis=0)
        reached[queries.edges[:, near]] = True
    local = replace(queries, edges=queries.edges[:, near], correlations=queries.correlations[near])
    labels = np.where(np.arange(len(queries.query)) == variable, relevant, np.nan)
    infer = partial(sum_product, rounds=2 * steps)
    return log_likelihood(Examples(local, labels), weights, infer)[1]


def leaning(answers: Iterable[tuple[float, float]]) -> float:
    """The log-odds that features miss about someone, whatever the topic.

    Each answer, from 0 for no to 1 for yes, comes with the chance that the model gave it. This is
    one Newton step from a standard normal prior, so an expected answer says little and no single
    one says much.
    """
    surprise, precision = 0.0, 1.0
    for relevant, chance in answers:
        surprise += relevant - chance
        precision += chance * (1 - chance)
    return surprise / precision


def updated_weights(trained: Estimate, gradients: Floats, importances: Floats) -> Floats:
    """The weights after some answers; `gradients` has a row for each.

    The paper keeps running means of the features, seen and expected. Training left them equal, so
    they now differ by the answers' gradients, and one Newton step closes the gap. The result does
    not depend on the answers' order, and leaving one out undoes it.
    """
    weighted = gradients.T * importances
    precision = trained.precision + weighted @ gradients
    return trained.weights + np.linalg.solve(precision, weighted.sum(axis=1))
