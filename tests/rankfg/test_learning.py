from functools import partial

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.special import logsumexp, softmax

from graphrec.rankfg.learning import Estimate, Examples, fit, log_likelihood
from graphrec.rankfg.model import Factors, Queries
from graphrec.rankfg.online import answer_gradient, updated_weights
from graphrec.rankfg.propagation import sum_product
from tests.rankfg.enumeration import configurations, tree_edges

WEIGHTS = np.array([1.0, -0.7, 0.0, 1.5])  # three pairwise, one correlation
CONVERGED = partial(sum_product, rounds=200, tolerance=1e-12)


def random_query(rng, size=7, centred=True):
    return Queries(
        pairwise=rng.normal(size=(size, 3)),
        edges=tree_edges(rng, size),
        correlations=rng.uniform(0.5, 1.5, (size - 1, 1)),
        query=np.zeros(size, int),
        team_sizes=np.array([2.0]),
        centred=centred,
    )


def enumerated_log_likelihood(queries, labels, weights):
    values, log_weights = configurations(Factors(queries, weights).graph)
    agrees = ((values == labels) | np.isnan(labels)).all(axis=1)
    return logsumexp(log_weights[agrees]) - logsumexp(log_weights)


def enumerated_gradient(queries, labels):
    return approx_fprime(WEIGHTS, partial(enumerated_log_likelihood, queries, labels), 1e-6)


@pytest.mark.parametrize("centred", [True, False])
@pytest.mark.parametrize("labels", [[1, 0, 0, 1, 0, 0, 1], [1, np.nan, 0] + [np.nan] * 4])
def test_likelihood_and_gradient_match_enumeration(centred, labels):
    queries, labels = random_query(np.random.default_rng(0), centred=centred), np.array(labels)
    value, gradient = log_likelihood(Examples(queries, labels), WEIGHTS, CONVERGED)
    assert value == pytest.approx(enumerated_log_likelihood(queries, labels, WEIGHTS))
    assert gradient == pytest.approx(enumerated_gradient(queries, labels), abs=1e-4)


def test_joined_queries_give_what_each_gives_alone():
    rng = np.random.default_rng(1)
    parts = [random_query(rng, size) for size in (5, 9, 3)]
    joined = CONVERGED(Factors(Queries.join(parts), WEIGHTS).graph).log_odds
    alone = [CONVERGED(Factors(part, WEIGHTS).graph).log_odds for part in parts]
    assert joined == pytest.approx(np.concatenate(alone))


def test_the_bias_makes_chances_add_up_to_the_team_size():
    queries = random_query(np.random.default_rng(2), 40)
    assert Factors(queries, 5 * WEIGHTS).chances.sum() == pytest.approx(2)


def test_fitting_recovers_pairwise_and_correlation_weights_together():
    rng, examples = np.random.default_rng(3), []
    for _ in range(800):
        queries = random_query(rng)
        values, log_weights = configurations(Factors(queries, WEIGHTS).graph)
        examples.append(Examples(queries, rng.choice(values, p=softmax(log_weights))))
    fitted = fit(examples, Estimate(np.zeros(4), np.eye(4)))
    assert fitted.weights == pytest.approx(WEIGHTS, abs=0.2)


def test_local_message_passing_nears_the_exact_gradient_as_it_reaches_further():
    queries = random_query(np.random.default_rng(4), 10)
    exact = enumerated_gradient(queries, np.where(np.arange(10) == 9, 1, np.nan))
    errors = [
        np.abs(answer_gradient(queries, WEIGHTS, 9, True, steps) - exact).max()
        for steps in (0, 2, 9)
    ]
    assert errors[0] > errors[1] > errors[2]
    assert errors[2] < 1e-3


@pytest.mark.parametrize(("relevant", "direction"), [(True, 1), (False, -1)])
def test_an_answer_moves_the_weights_its_way(relevant, direction):
    queries = random_query(np.random.default_rng(5))
    gradient = answer_gradient(queries, WEIGHTS, 3, relevant)
    after = updated_weights(Estimate(WEIGHTS, 20 * np.eye(4)), gradient[None], np.ones(1))
    chances = [sum_product(Factors(queries, w).graph).marginals[3] for w in (WEIGHTS, after)]
    assert np.sign(chances[1] - chances[0]) == direction
