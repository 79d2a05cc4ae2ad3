"""Queries replayed at past dates: the title of a later patent, asked by one of its inventors."""

import random
from dataclasses import dataclass

import numpy as np

from graphrec.days import Day
from graphrec.graph import Graph
from graphrec.partners.history import History
from graphrec.partners.naming import Names
from graphrec.text.words import stems

HORIZON = 3  # years after the as-of date in which a patent counts as an answer


@dataclass(frozen=True)
class Replay:
    """People are columns of the history. `partners` are the other inventors who had one."""

    asker: int
    terms: list[str]
    partners: frozenset[int]


def replays(graph: Graph, past: History, later: History, until: Day, limit: int) -> list[Replay]:
    """Up to `limit` queries from `later`'s inventions after `past` and up to `until`.

    A title is asked about once, and only if it is new: a repeat gives its inventors away.
    """
    portfolio = past.portfolio
    seen = set(portfolio.title_hashes[portfolio.dates <= past.as_of].tolist())
    experienced = later.teams @ (past.patent_counts > 0)
    window = (later.dates > past.as_of) & (later.dates <= until) & (experienced > 1)
    fresh = []
    for invention in np.flatnonzero(window)[::-1].tolist():
        if (title := int(portfolio.title_hashes[later.leads[invention]])) not in seen:
            seen.add(title)
            fresh.append(invention)

    chance = random.Random(past.as_of)
    sample = chance.sample(fresh, min(limit, len(fresh)))
    names = Names(graph, later, [], sample)
    queries = []
    for invention in sample:
        team = [p for p in later.inventors_of(invention).tolist() if past.patent_counts[p]]
        asker = chance.choice(sorted(team, key=past.keys.__getitem__))
        terms = stems(names.patent(invention).title)
        queries.append(Replay(asker, terms, frozenset(team) - {asker}))
    return queries
