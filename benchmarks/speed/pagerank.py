"""A whole recommendation beside personalised PageRank, which neither explains nor writes back."""

import heapq
from collections.abc import Callable, Iterator
from statistics import mean, median

import networkx

from benchmarks.speed.bench import Bench
from benchmarks.speed.figures import Figure, faster, require, timed
from benchmarks.speed.peer_store import copy_of
from graphrec.catalog import find

TOP = 100
WORK = f"Warm recommendation, top {TOP}"

_TIES = "MATCH (a:Inventor)-[:CO_INVENTED]->(b:Inventor) RETURN collect([a.key, b.key]) AS ties"
_PEOPLE = "MATCH (person:Inventor) RETURN person.key AS key"
_PROJECT = """
CALL gds.graph.project('ties', 'Inventor', {CO_INVENTED: {orientation: 'UNDIRECTED'}})
"""
_RANK = """
MATCH (asker:Inventor {key: $asker})
CALL gds.pageRank.stream('ties', {sourceNodes: [asker]}) YIELD nodeId, score
WITH nodeId, score ORDER BY score DESC LIMIT $top
RETURN collect(gds.util.asNode(nodeId).key) AS best
"""


def beside_networkx(bench: Bench) -> Iterator[Figure]:
    network = _network(bench)
    ours, theirs = _both_times(bench, lambda asker: _top(network, asker), warm_up=1, askers=11)
    yield faster(WORK, ours, "NetworkX", theirs, 10)


def beside_gds(bench: Bench) -> Iterator[Figure]:
    peer = copy_of(bench).bench
    peer.cypher(_PROJECT)

    def top(asker: str) -> list[str]:
        return list(peer.cypher(_RANK, asker=asker, top=TOP)[0]["best"])

    ours, theirs = _both_times(bench, top, warm_up=20, askers=40)
    network = _network(bench)
    askers = [inquiry.inventor.key for inquiry in bench.inquiries(3)]
    shared = [len({*top(key)[:20]} & {*_top(network, key)[:20]}) for key in askers]
    require(mean(shared) >= 15, "NetworkX and Graph Data Science put much the same people first")
    yield faster(WORK, ours, "Graph Data Science", theirs, 2)


def _both_times(
    bench: Bench, peer: Callable[[str], list[str]], warm_up: int, askers: int
) -> tuple[float, float]:
    times = []
    for ask in bench.asks(warm_up + askers):
        ours, listed = timed(bench.store.partners.recommend, *ask, top=TOP)
        theirs, best = timed(peer, find.inventor(bench.store.graph, ask.inventor).key)
        require(len(listed) == len(best) == TOP, f"both list {TOP} people")
        times.append((ours, theirs))
    ours, theirs = map(median, zip(*times[warm_up:], strict=True))
    return ours, theirs


def _network(bench: Bench) -> networkx.Graph:
    network = networkx.Graph(bench.cypher(_TIES)[0]["ties"])
    network.add_nodes_from(row["key"] for row in bench.cypher(_PEOPLE))
    return network


def _top(network: networkx.Graph, asker: str) -> list[str]:
    scores = networkx.pagerank(network, personalization={asker: 1}, nstart={asker: 1})
    return heapq.nlargest(TOP, scores, key=scores.__getitem__)
