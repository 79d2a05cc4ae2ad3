"""A company's history cut in two: what a model may know, and what it is asked about."""

from dataclasses import dataclass
from typing import Self

from graphrec.days import iso, years_before
from graphrec.errors import InputError
from graphrec.evaluation.measures import FEWEST_ASKERS, FEWEST_QUERIES, enough
from graphrec.graph import Graph
from graphrec.partners.history import History
from graphrec.partners.replay import Replay, replays
from graphrec.partners.workplace import Workplace

QUERIES = 500
MOST_QUERIES = 10_000
YEARS_TRIED = (3, 2, 1, 5)  # in this order, until one leaves enough on both sides


@dataclass(frozen=True)
class Split:
    graph: Graph
    company: str  # its key
    past: History
    later: History
    queries: list[Replay]

    @classmethod
    def of(cls, place: Workplace, years: int | None = None, queries: int = QUERIES) -> Self:
        """Hold back the last `years`, and draw up to `queries` from their patents."""
        if not FEWEST_QUERIES <= queries <= MOST_QUERIES:
            raise InputError(f"Ask for between {FEWEST_QUERIES} and {MOST_QUERIES:,} queries.")
        if years is not None and not 1 <= years <= 100:
            raise InputError("Hold back between 1 and 100 years.")
        later, most = place.history, list[int]()
        for held_back in [years] if years else YEARS_TRIED:
            past = History(later.portfolio, years_before(later.as_of, held_back))
            drawn = replays(place.graph, past, later, later.as_of, queries)
            if enough(askers := [query.asker for query in drawn]):
                return cls(place.graph, place.company.key, past, later, drawn)
            most = max(most, askers, key=len)
        raise InputError(
            f"{place.company.name} has too little history for a backtest. Its patents run from "
            f"{iso(int(later.dates.min()))} to {iso(later.as_of)}. A backtest needs "
            f"{FEWEST_QUERIES} later patents with a new title and two inventors who were there "
            f"before, from {FEWEST_ASKERS} different people; it found {len(most)}, from "
            f"{len(set(most))}. Load more of the company's patents"
            + (", or leave out --years." if years else ".")
        )
