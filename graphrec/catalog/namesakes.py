"""Stored people whose names have a bearing on given names."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from graphrec.catalog.entries import names_of
from graphrec.catalog.lucene import BY_NAME, any_of, token
from graphrec.graph import Graph, Row
from graphrec.identity.filings import Seat
from graphrec.identity.matching import Match, core, match, tags
from graphrec.identity.names import Name
from graphrec.identity.people import NO_OWNER, evidence, scopes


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


class Rivals(NamedTuple):
    """People whom a name might belong to, or who might belong to it."""

    close: set[str]
    distant: dict[str, set[Name]]  # each with the names that they only possibly match


def rivals(graph: Graph, uses: Iterable[Use], known: Collection[str]) -> Rivals:
    """The `known` are left out. Two people who both have ids cannot affect each other."""
    seekers: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        for tag in tags(use.name)[1]:
            seekers[token(tag)].append(use)
    among_all = {tag for tag, its in seekers.items() if any(use.by_name for use in its)}
    queries = any_of("tags", among_all)
    queries += [f"+tags:{BY_NAME} +{query}" for query in any_of("tags", seekers.keys() - among_all)]

    found = Rivals(set(), defaultdict(set))
    for row in tagged(graph, queries):
        if row["key"] in known:
            continue
        names, its_scopes = names_of(row), row["scopes"]
        for use in {use for tag in row["tags"].split() for use in seekers.get(tag, ())}:
            colleague = use.scope in its_scopes
            if colleague or NO_OWNER in (use.scope, *its_scopes):
                level = max(match(use.name, name) for name in names)
                if level >= Match.LIKELY:
                    found.close.add(row["key"])
                elif level and colleague:
                    found.distant[row["key"]].add(use.name)
    return found


def with_a_bearing(
    distant: Iterable[tuple[str, Collection[Name], Sequence[Seat]]],
    people: Iterable[Sequence[Seat]],
) -> Iterator[str]:
    """Of some distant rivals, with names and seats, those who may affect `people` or be affected.

    Common syllables chain thousands of names by possible matches. But such a match changes nothing
    without shared evidence, unless ids, scripts or several companies also tie someone's seats.
    """
    seats_named: dict[Name, list[Seat]] = defaultdict(list)
    not_plain: set[Name] = set()
    for seats in people:
        for seat in seats:
            seats_named[seat.name].append(seat)
        if not _is_plain(seats):
            not_plain.update(name for seat in seats for name in seat.names())

    @cache
    def evidence_for(name: Name) -> set[str]:
        return set().union(*map(evidence, seats_named[name]))

    for key, names, seats in distant:
        own = set().union(*map(evidence, seats))
        if not _is_plain(seats) or any(n in not_plain or own & evidence_for(n) for n in names):
            yield key


def _is_plain(seats: Sequence[Seat]) -> bool:
    """Whether someone is known by Latin names alone, at one company."""
    return len({scope for seat in seats for scope in scopes(seat)}) == 1 and not any(
        seat.mention.id or seat.aliases or seat.name.east_asian for seat in seats
    )


def bearers(graph: Graph, names: Collection[Name]) -> set[str]:
    """People at any company who have the first name and the family name of one of `names`."""
    cores = set(map(core, names))
    wanted = {tag for name in names for tag in tags(name)[1] & tags(name)[0]}
    rows = tagged(graph, any_of("tags", wanted))
    return {row["key"] for row in rows if not cores.isdisjoint(map(core, names_of(row)))}


def tagged(graph: Graph, queries: list[str]) -> list[Row]:
    return graph.read("catalog/people_tagged", queries=queries) if queries else []
