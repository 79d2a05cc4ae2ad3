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

GRAPHS, REPEATS = 7, 100
AGREEMENT = 1e-3  # between marginals


def measure(bench: Bench) -> Iterator[Figure]:
    graphs = [inquiry.rank().graph for inquiry in bench.inquiries(GRAPHS)]
    alike, served, theirs = map(median, zip(*map(_times, graphs), strict=True))
    variables = median(len(graph.fields) for graph in graphs)
    edges = median(len(graph.couplings) for graph in graphs)
    work = f"Belief propagation ({variables:,} variables, {edges:,} edges), equal rounds"
    yield faster(work, alike, "PGMax", theirs, 50)
    yield faster("The same, graphrec going on until log-odds settle", served, "PGMax", theirs, 50)


def _times(graph: FactorGraph) -> tuple[float, float, float]:
    marginals = sum_product(graph).marginals
    peer, rounds = _compiled(graph, marginals)
    for found in peer(), sum_product(graph, rounds).marginals:
        require(np.abs(found - marginals).max() < AGREEMENT, "both find the same marginals")
    return (
        median_seconds(lambda _: sum_product(graph, rounds).marginals, range(REPEATS)),
        median_seconds(lambda _: sum_product(graph).marginals, range(REPEATS)),
        median_seconds(lambda _: peer(), range(REPEATS)),
    )


def _compiled(graph: FactorGraph, wanted: Floats) -> tuple[Callable[[], Floats], int]:
    """PGMax as one compiled call: undamped, with the fewest rounds that reach `wanted`."""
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
    return lambda: np.asarray(solve(start)), rounds
