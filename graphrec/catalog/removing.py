"""Taking a load, a company or a person out of the store."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import PurePath

from graphrec.catalog import find, status
from graphrec.catalog.change import Change, read_corrections
from graphrec.catalog.correcting import patents_of, seats_of
from graphrec.catalog.entries import Entry, Statement
from graphrec.catalog.neighbourhood import Neighbourhood
from graphrec.catalog.results import Removal
from graphrec.catalog.steps import Step, step
from graphrec.days import now
from graphrec.errors import NotFoundError
from graphrec.graph import Graph
from graphrec.identity.companies import company_key
from graphrec.identity.corrections import Correction, Kind, group_tops, seat_named
from graphrec.identity.erasure import erasure_digests
from graphrec.identity.filings import Seat


def remove_load(graph: Graph, id: str, dry_run: bool) -> Removal:
    load = _find_load(graph, id)
    keys = [row["key"] for row in graph.read("catalog/patents_of_load", load=load)]
    change = Change(graph, forgetting=True)
    change.restate(keys, lambda entry: [said for said in entry.statements if said.load != load])
    first = [step("write_load", key=load, properties={"state": "half removed"})]
    last = [step("discard", label="Load", rows=[load], regardless=True)]
    return _remove(graph, change, f"load {load}", dry_run, first, last)


def remove_company(graph: Graph, text: str, dry_run: bool) -> Removal:
    company = find.company(graph, text)
    corrections = read_corrections(graph)
    tops = group_tops(corrections)
    top = tops.get(company.key, company.key)
    closed = {top, *(member for member, its_top in tops.items() if its_top == top)}

    def without_company(entry: Entry) -> Iterator[Statement]:
        if entry.filing and not entry.filing.owners.keys() <= closed:  # the other owners keep it
            for load, record in entry.statements:
                others = tuple(name for name in record.assignees if company_key(name) not in closed)
                yield Statement(load, replace(record, assignees=others))

    change = Change(
        graph, [c for c in corrections if closed.isdisjoint(c.companies)], forgetting=True
    )
    change.closed_companies = closed
    change.restate(patents_of(graph, closed), without_company)
    subject = company.name + (f" and its group of {len(closed)}" if len(closed) > 1 else "")
    return _remove(graph, change, subject, dry_run)


def erase(graph: Graph, text: str, dry_run: bool) -> Removal:
    person = find.inventor(graph, text)
    corrections = read_corrections(graph)
    keys = {seat.filing.key for seat in seats_of(graph, person)}
    around = Neighbourhood(graph, corrections, empty=False)
    around.fetch(keys)
    around.settle(keys)
    seats = around.people.pop(person.key, [])
    others = [seat for own in around.people.values() for seat in own]

    key = secrets.token_hex(4)
    digests = erasure_digests(key, seats, others, around.groups)
    erasure = Correction(key, Kind.ERASE, "A person was erased", now(), digests=digests)
    change = Change(graph, [*_without(corrections, seats), erasure], forgetting=True)
    change.forgotten.add(person.key)
    change.restate(keys, lambda entry: entry.statements)
    return _remove(graph, change, f"{person.name} ({person.id})", dry_run)


def _remove(
    graph: Graph,
    change: Change,
    subject: str,
    dry_run: bool,
    first: Iterable[Step] = (),
    last: Iterable[Step] = (),
) -> Removal:
    change.derive()
    deleted = [entry.key for entry in change.changed if not entry.filing]
    [lost] = graph.read(
        "catalog/count_losses",
        people=list(change.forgotten),
        patents=deleted,
        companies=list(change.closed_companies),
    )
    if not dry_run:
        change.commit(first, last)
    reverted = sum(entry.rewritten for entry in change.changed) - len(deleted)
    people = len(change.forgotten)
    return Removal(subject, len(deleted), reverted, people, lost["feedback"], lost["links"])


def _find_load(graph: Graph, text: str) -> str:
    """By its id, or by the name of a file that only one load read."""
    loads = status.loads(graph)
    name = text.strip()
    chosen = [load for load in loads if load.id == name.lower()] or [
        load for load in loads if any(_same_file(file, name) for file in load.files)
    ]
    if len(chosen) != 1:
        problem = f"Several loads read {text!r}." if chosen else f"There is no load {text!r}."
        lines = [f"{load.id}  {load.at}  {', '.join(load.files)}" for load in chosen or loads]
        raise NotFoundError(f"{problem} Give an id from `graphrec loads list`.", lines[-10:])
    return chosen[0].id


def _same_file(one: str, other: str) -> bool:
    return PurePath(one).name == PurePath(other).name


def _without(corrections: Iterable[Correction], seats: Iterable[Seat]) -> Iterator[Correction]:
    """The corrections, with no trace of the person in these seats."""
    seats = set(seats)
    filings = {seat.filing.key: seat.filing for seat in seats}
    for correction in corrections:
        handles = correction.handles()
        kept = [handle for handle in handles if seat_named(filings, *handle) not in seats]
        if kept == handles:
            yield correction
        elif kept:
            patents, names, ids = map(list, zip(*kept, strict=True))
            summary = "Involved a person who was erased"
            yield replace(correction, summary=summary, patents=patents, names=names, ids=ids)
