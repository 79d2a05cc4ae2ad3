"""Belief propagation beside PGMax, on the factor graphs of real searches."""

from collections.abc import Callable, Iterator
from statistics import median

import jax
import numpy as np
from pgmax import fgraph, fgroup, infer, vgroup

from benchmarks.speed.bench import Bench
from benchmarks.speed.figures import Figure, faster, median_seconds, require
from graphrec.arrays import Floats
from graphrec.rankfg.propagation import ROUNDS, FactorGraph, sum_product

GRAPHS, REPEATS = 3, 50
AGREEMENT = 1e-3  # between marginals


def measure(bench: Bench) -> Iterator[Figure]:
    graphs = [inquiry.rank().graph for inquiry in bench.inquiries(GRAPHS)]
    ours, theirs = zip(*map(_both_times, graphs), strict=True)
    variables = median(len(graph.fields) for graph in graphs)
    edges = median(len(graph.couplings) for graph in graphs)
    work = f"Belief propagation ({variables:,} variables, {edges:,} edges)"
    yield faster(work, median(ours), "PGMax", median(theirs), 50)


def _both_times(graph: FactorGraph) -> tuple[float, float]:
    marginals = sum_product(graph).marginals
    peer = _compiled(graph, marginals)
    require(np.abs(peer() - marginals).max() < AGREEMENT, "PGMax finds the same marginals")
    return (
        median_seconds(lambda _: sum_product(graph).marginals, range(REPEATS)),
        median_seconds(lambda _: peer(), range(REPEATS)),
    )


def _compiled(graph: FactorGraph, wanted: Floats) -> Callable[[], Floats]:
    """PGMax as one compiled call: undamped, and with the fewest rounds that reach `wanted`."""
    variables = vgroup.NDVarArray(num_states=2, shape=graph.fields.shape)
    potentials = np.zeros((len(graph.couplings), 2, 2))
    potentials[:, 1, 1] = graph.couplings
    pairs = [[variables[first], variables[second]] for first, second in graph.edges.T.tolist()]
    model = fgraph.FactorGraph(variable_groups=variables)
    model.add_factors(
        fgroup.PairwiseFactorGroup(variables_for_factors=pairs, log_potential_matrix=potentials)
    )
    solver = infer.build_inferer(model.bp_state, backend="bp")
    evidence = np.column_stack([np.zeros_like(graph.fields), graph.fields])
    start = solver.init(evidence_updates={variables: evidence})

    def run(state: infer.BPArrays, rounds: int) -> tuple[infer.BPArrays, jax.Array]:
        state = solver.run(state, num_iters=rounds, damping=0.0, temperature=1.0)
        return state, infer.get_marginals(solver.get_beliefs(state))[variables][:, 1]

    advance, state, rounds = jax.jit(lambda state: run(state, 1)), start, 0
    while rounds < ROUNDS:
        (state, marginals), rounds = advance(state), rounds + 1
        if np.abs(marginals - wanted).max() < AGREEMENT:
            break
    solve = jax.jit(lambda state: run(state, rounds)[1])
    return lambda: np.asarray(solve(start))
