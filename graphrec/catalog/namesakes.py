"""Stored people whose names have a bearing on given names."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from graphrec.catalog.entries import names_of
from graphrec.catalog.lucene import BY_NAME, any_of, token
from graphrec.graph import Graph, Row
from graphrec.identity.filings import Seat
from graphrec.identity.matching import Match, core, match, tags
from graphrec.identity.names import Name
from graphrec.identity.people import NO_OWNER, scopes


class Use(NamedTuple):
    """A name in use at a company, or at none."""

    name: Name
    scope: str
    by_name: bool  # no id goes with it


def uses_of_seats(seats: Collection[Seat]) -> Iterator[Use]:
    """Every name in one person's seats, at every company of those."""
    by_name = not all(seat.mention.id for seat in seats)
    names = {name for seat in seats for name in seat.names()}
    companies = {scope for seat in seats for scope in scopes(seat)}
    return (Use(name, scope, by_name) for name in names for scope in companies)


def uses_of_person(inventor: Row) -> Iterator[Use]:
    by_name = BY_NAME in inventor["tags"].split()
    return (
        Use(name, scope, by_name) for name in names_of(inventor) for scope in inventor["scopes"]
    )


def rivals(graph: Graph, uses: Iterable[Use], known: Collection[str]) -> set[str]:
    """People other than the `known` whom a use might belong to, or who might belong to it.

    Two people who both have ids cannot affect each other.
    """
    seekers: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        for tag in tags(use.name)[1]:
            seekers[token(tag)].append(use)
    among_all = {tag for tag, its in seekers.items() if any(use.by_name for use in its)}
    queries = any_of("tags", among_all)
    queries += [f"+tags:{BY_NAME} +{query}" for query in any_of("tags", seekers.keys() - among_all)]

    def is_rival(inventor: Row) -> bool:
        its_scopes = inventor["scopes"]
        for use in {use for tag in inventor["tags"].split() for use in seekers.get(tag, ())}:
            colleague = use.scope in its_scopes
            if colleague or NO_OWNER in (use.scope, *its_scopes):
                needed = Match.POSSIBLE if colleague else Match.LIKELY
                if any(match(use.name, name) >= needed for name in names_of(inventor)):
                    return True
        return False

    return {
        row["key"] for row in tagged(graph, queries) if row["key"] not in known and is_rival(row)
    }


def bearers(graph: Graph, names: Collection[Name]) -> set[str]:
    """People at any company who have the first name and the family name of one of `names`."""
    cores = set(map(core, names))
    wanted = {tag for name in names for tag in tags(name)[1] & tags(name)[0]}
    rows = tagged(graph, any_of("tags", wanted))
    return {row["key"] for row in rows if not cores.isdisjoint(map(core, names_of(row)))}


def tagged(graph: Graph, queries: list[str]) -> list[Row]:
    return graph.read("catalog/people_tagged", queries=queries) if queries else []
