"""Candidates, common neighbours and chains, beside a `shortestPath` and a count per candidate."""

from collections.abc import Iterator
from statistics import median

from benchmarks.speed.bench import Bench
from benchmarks.speed.figures import Figure, faster, require, timed
from graphrec.partners.inquiry import Inquiry
from graphrec.partners.retrieval import CAPS, Pool, gather

WARM_UP, ASKERS = 10, 30

# It is handed the candidates, which graphrec's time includes finding.
_PLAIN = """
MATCH (asker:Inventor {key: $asker})
UNWIND $candidates AS key
MATCH (candidate:Inventor {key: key})
OPTIONAL MATCH path = shortestPath((asker)-[:CO_INVENTED*..3]-(candidate))
WHERE all(tie IN relationships(path) WHERE tie.company = $company AND tie.first <= $as_of)
RETURN collect([
  key,
  COUNT {
    (asker)-[near:CO_INVENTED]-(:Inventor)-[far:CO_INVENTED]-(candidate)
    WHERE near.company = $company AND near.first <= $as_of
      AND far.company = $company AND far.first <= $as_of
  },
  [person IN nodes(path) | person.key],
  [tie IN relationships(path) | tie.dates]
]) AS candidates
"""


def measure(bench: Bench) -> Iterator[Figure]:
    times = [_both_times(bench, inquiry) for inquiry in bench.inquiries(WARM_UP + ASKERS)]
    ours, theirs = map(median, zip(*times[WARM_UP:], strict=True))
    yield faster("Candidates, common neighbours and chains", ours, "plain Cypher", theirs, 5)


def _both_times(bench: Bench, inquiry: Inquiry) -> tuple[float, float]:
    history, company = inquiry.workplace.history, inquiry.workplace.company.key
    ours, pool = timed(
        gather, bench.store.graph, company, history, inquiry.asker, inquiry.topic.terms
    )
    theirs, [row] = timed(
        bench.cypher,
        _PLAIN,
        asker=inquiry.inventor.key,
        candidates=[history.keys[person] for person in pool.people if person != inquiry.asker],
        company=company,
        as_of=history.as_of,
    )
    if len(history.partners_of(inquiry.asker)) <= CAPS["fan_out"]:  # beyond it, graphrec samples
        for key, common, people, _ in row["candidates"]:
            _compare(pool, key, common, len(people or [key]) - 1)
    return ours, theirs


def _compare(pool: Pool, key: str, common: int, steps: int) -> None:
    """graphrec wants the freshest chain, which may be longer than the shortest."""
    chain = pool.referrals.cheapest(key)
    if key in pool.common_neighbours:
        require(pool.common_neighbours[key] == common, "both count the same common neighbours")
        require(chain, "everyone with a common neighbour has a chain")
    if chain:
        require(0 < steps <= len(chain.steps), "no chain is shorter than the shortest path")
