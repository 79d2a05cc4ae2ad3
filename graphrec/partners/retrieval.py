"""Candidate generation (paper 3.1): one Cypher query gathers everyone worth scoring."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from graphrec.arrays import Floats, Ints
from graphrec.graph import Graph
from graphrec.partners.history import History, fade
from graphrec.partners.referrals import Referrals
from graphrec.text.fulltext import lucene_query

# Caps on each way of finding people; `candidates.cypher` says how it uses them.
CAPS = {"patents": 120, "fan_out": 60, "neighbours": 200, "routes": 4, "scouts": 20, "outer": 60}
MOST_ACTIVE = 100  # of the whole company, since prolific people turn up in any field
EXPERT_PATENTS = 300
PROFILE_PATENTS = 30
QUERY_TERMS = 12
PATENTS_SCORED = 3000  # common words only refine the matches of rarer ones


@dataclass(frozen=True)
class Pool:
    """The people to score, as columns of a history. It includes the asker, if there is one."""

    people: Ints
    asker: int | None
    common_neighbours: dict[str, int]
    referrals: Referrals


def gather(
    graph: Graph,
    company: str,
    history: History,
    asker: int,
    terms: Sequence[str],
    also: Iterable[int] = (),
) -> Pool:
    """People near the asker in the network, near the topic, or near the asker's own work."""
    vectors = history.text.vector(terms), profile(history, asker)
    invited = [*history.most_active[:MOST_ACTIVE], *also]
    key = history.keys[asker]
    rows = graph.read(
        "partners/candidates",
        asker=key,
        company=company,
        as_of=history.as_of,
        searches=[_search(company, history, vector) for vector in vectors if vector.any()],
        also=[history.keys[person] for person in invited],
        **CAPS,
    )
    row = rows[0] if rows else {"candidates": [], "common": [], "steps": []}
    steps = [step for ring in row["steps"] for routes in ring for step in routes]
    people = history.positions(sorted({key, *row["candidates"]}))
    return Pool(people, asker, dict(row["common"]), Referrals(key, steps, history.as_of))


def gather_experts(
    graph: Graph, company: str, history: History, terms: Sequence[str], also: Iterable[int] = ()
) -> Pool:
    """People near a topic that matches some patent, for someone with no place in the network."""
    [row] = graph.read(
        "partners/experts",
        search=_search(company, history, history.text.vector(terms)),
        as_of=history.as_of,
        patents=EXPERT_PATENTS,
    )
    keys = {*row["candidates"], *(history.keys[person] for person in also)}
    return Pool(history.positions(sorted(keys)), None, {}, Referrals("", [], history.as_of))


def profile(history: History, person: int) -> Floats:
    """The unit text vector of someone's recent work."""
    recent = history.inventions_of(person)[:PROFILE_PATENTS]
    ages = history.ages[recent] - history.ages[recent[0]]
    vector = fade(ages, 2).astype(np.float32) @ history.text.vectors[recent]
    return vector / max(np.linalg.norm(vector), 1e-9)


def _search(company: str, history: History, vector: Floats) -> str:
    weights = history.text.heaviest(vector, QUERY_TERMS)
    required: dict[str, float] = {}
    matches = 0.0
    for term in sorted(weights, key=history.text.frequency):
        matches += history.text.frequency(term)
        if required and matches > PATENTS_SCORED:
            break
        required[term] = weights[term]
    optional = {term: weight for term, weight in weights.items() if term not in required}
    return lucene_query(company, history.as_of, required, optional)
