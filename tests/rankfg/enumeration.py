"""Exact answers for small factor graphs, by listing every configuration."""

from itertools import combinations, product

import numpy as np
from scipy.special import logsumexp, softmax

from graphrec.rankfg.propagation import FactorGraph


def tree_edges(rng, size):
    return np.array([[rng.integers(child), child] for child in range(1, size)]).T


def clique_edges(size):
    return np.array(list(combinations(range(size), 2)), int).reshape(-1, 2).T


def random_graph(rng, edges, strength):
    size = edges.max() + 1
    return FactorGraph(rng.normal(0, 1.5, size), edges, rng.normal(0, strength, edges.shape[1]))


def configurations(graph):
    """Every assignment, and its log-weight."""
    values = np.array(list(product([0.0, 1.0], repeat=len(graph.fields))))
    return values, values @ graph.fields + values[:, graph.edges].prod(axis=1) @ graph.couplings


def marginals(graph):
    values, weights = configurations(graph)
    return softmax(weights) @ values


def pair_marginals(graph):
    values, weights = configurations(graph)
    return softmax(weights) @ values[:, graph.edges].prod(axis=1)


def log_partition(graph):
    return logsumexp(configurations(graph)[1])
