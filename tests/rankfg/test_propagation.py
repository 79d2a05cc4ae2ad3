import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.special import softmax

from graphrec.rankfg.groups import most_likely_group
from graphrec.rankfg.propagation import FactorGraph, max_sum, sum_product
from tests.rankfg import enumeration
from tests.rankfg.enumeration import clique_edges, configurations, random_graph, tree_edges

EXACTLY = {"rounds": 200, "tolerance": 1e-12}


@pytest.fixture(params=range(8))
def rng(request):
    return np.random.default_rng(request.param)


def test_sum_product_is_exact_on_trees(rng):
    graph = random_graph(rng, tree_edges(rng, 9), strength=2)
    beliefs = sum_product(graph, **EXACTLY)
    assert beliefs.marginals == pytest.approx(enumeration.marginals(graph))
    assert beliefs.pair_marginals == pytest.approx(enumeration.pair_marginals(graph))
    assert beliefs.log_partition == pytest.approx(enumeration.log_partition(graph))


def test_sum_product_is_close_on_graphs_with_loops(rng):
    graph = random_graph(rng, clique_edges(7), strength=0.5)
    assert sum_product(graph).marginals == pytest.approx(enumeration.marginals(graph), abs=0.01)


def test_max_sum_finds_the_most_likely_configuration(rng):
    graph = random_graph(rng, tree_edges(rng, 9), strength=2)
    values, weights = configurations(graph)
    assert list(max_sum(graph, **EXACTLY).log_odds > 0) == list(values[weights.argmax()])


def test_clamping_gives_conditional_marginals(rng):
    graph = random_graph(rng, tree_edges(rng, 8), strength=2)
    values, weights = configurations(graph)
    agrees = (values[:, 2] == 1) & (values[:, 5] == 0)
    clamped = graph.clamped(np.array([2, 5]), np.array([1, 0]))
    expected = softmax(weights[agrees]) @ values[agrees]
    assert sum_product(clamped, **EXACTLY).marginals == pytest.approx(expected)


def test_a_group_is_the_most_likely_one_of_its_size(rng):
    graph = random_graph(rng, clique_edges(8), strength=0.5)
    values, weights = configurations(graph)
    allowed = (values[:, 0] == 1) & (values[:, 1] == 0) & (values.sum(axis=1) == 4)
    settled = graph.clamped(np.array([0, 1]), np.array([1, 0]))
    group = most_likely_group(settled, np.arange(2, 8), 3)
    assert {0, *group} == set(np.flatnonzero(values[allowed][weights[allowed].argmax()]))


def test_a_close_pair_beats_two_likelier_strangers():
    graph = FactorGraph(np.array([-1.0, -1, -2, -2]), np.array([[2], [3]]), np.array([5.0]))
    assert sorted(most_likely_group(graph, np.arange(4), 2)) == [2, 3]
    assert most_likely_group(graph, np.arange(4), 1) == [0]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.data(), st.integers(1, 12))
@pytest.mark.filterwarnings("error")
def test_beliefs_stay_finite_on_cliques_with_extreme_weights(data, size):
    extremes, edges = st.floats(-1e6, 1e6), clique_edges(size)
    fields = data.draw(arrays(float, size, elements=extremes))
    graph = FactorGraph(fields, edges, data.draw(arrays(float, edges.shape[1], elements=extremes)))
    beliefs = sum_product(graph)
    assert np.isfinite([*beliefs.log_odds, *max_sum(graph).log_odds, beliefs.log_partition]).all()
    assert all(0 <= chance <= 1 for chance in [*beliefs.marginals, *beliefs.pair_marginals])
