"""Merging and splitting people, grouping companies, and undoing any of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from graphrec.catalog import find
from graphrec.catalog.change import Change, read_corrections
from graphrec.catalog.entries import Entry
from graphrec.catalog.results import CorrectionRow
from graphrec.days import now
from graphrec.errors import InputError, NotFoundError
from graphrec.graph import Graph
from graphrec.identity.companies import company_key
from graphrec.identity.corrections import Correction, Kind, group_tops
from graphrec.identity.filings import Seat, names_somebody
from graphrec.identity.folding import digest
from graphrec.identity.people import id_key


def merge(graph: Graph, texts: Sequence[str]) -> CorrectionRow:
    people = list(dict.fromkeys(find.inventor(graph, text) for text in texts))
    if len(people) < 2:
        raise InputError(f"These are one person already: {people[0].name} ({people[0].id}).")
    people.sort(key=lambda person: person.id == person.key)  # a given id outlives a made one
    seats = [seat for person in people for seat in seats_of(graph, person)]
    seated = {seat.person for seat in seats}
    if idle := [person.name for person in people if person.key not in seated]:
        raise InputError(f"{idle[0]} is on no patent any more, so there is nothing to merge.")
    summary = " and ".join(f"{person.name} ({person.id})" for person in people)
    correction = _naming(Kind.MERGE, f"{summary} are one person", seats)
    return _apply(graph, correction, f"Their id is {people[0].id}.")


def split(graph: Graph, text: str, patents: Sequence[str], spelling: str | None) -> CorrectionRow:
    person = find.inventor(graph, text)
    seats = seats_of(graph, person)
    chosen = {find.patent(graph, number) for number in patents}
    own = {seat.filing.key for seat in seats}
    if strangers := sorted(patent.id for patent in chosen if patent.key not in own):
        raise InputError(f"{person.name} is not an inventor of {', '.join(strangers)}.")
    keys = {patent.key for patent in chosen}
    spelled = [s for s in seats if s.mention.name.casefold() == (spelling or "").strip().casefold()]
    if spelling and not spelled:
        spellings = sorted({seat.mention.name for seat in seats})
        raise NotFoundError(
            f"No patent spells {person.name} as {spelling!r}. They have:", spellings
        )
    leaving = [seat for seat in seats if seat.filing.key in keys or seat in spelled]
    if not 0 < len(leaving) < len(seats):
        raise InputError(f"Name some of the patents of {person.name}, but not all of them.")
    summary = f"{person.name} ({person.id}) is someone else on {len(leaving):,} of their patents"
    row = _apply(graph, _naming(Kind.SPLIT, summary, leaving))
    return replace(row, notes=[f"The new person's id is {digest('split', row.id)}.", *row.notes])


def group(graph: Graph, parent: str, members: Sequence[str]) -> CorrectionRow:
    named = [find.company_itself(graph, member) for member in members]
    notes = []
    try:
        top = find.company_itself(graph, parent, partly=False)
    except NotFoundError:
        if not names_somebody(parent):
            raise
        top = find.Found(company_key(parent), company_key(parent), parent.strip())
        notes.append(f"No company is called {top.name}, so it is a new parent.")
    named = [company for company in dict.fromkeys(named) if company.key != top.key]
    if not named:
        raise InputError(f"These are one company already: {top.name}.")
    summary = f"{top.name} includes {'; '.join(company.name for company in named)}"
    keys = [company.key for company in (top, *named)]
    names = [company.name for company in (top, *named)]
    key = digest(Kind.GROUP, *keys)[:8]
    correction = Correction(key, Kind.GROUP, summary, now(), names=names, companies=keys)
    return _apply(graph, correction, *notes)


def undo(graph: Graph, id: str | None) -> CorrectionRow:
    corrections = read_corrections(graph)
    chosen = [c for c in corrections if id is None or c.key == id.strip().lower()]
    if not chosen:
        problem = f"There is no correction {id!r}." if id else "There is no correction to undo."
        raise NotFoundError(problem, [f"{c.key}  {c.summary}" for c in corrections[-10:]])
    undone = chosen[-1]
    _rederive(graph, corrections, [c for c in corrections if c is not undone], undone)
    back = ["Load their patents again to bring the person back."] * (undone.kind is Kind.ERASE)
    return replace(row_of(undone), notes=["Undone.", *back])


def row_of(correction: Correction) -> CorrectionRow:
    return CorrectionRow(correction.key, correction.kind.value, correction.summary, correction.at)


def seats_of(graph: Graph, person: find.Found) -> list[Seat]:
    """A person's seats: first those under their own id, and the earliest first."""
    rows = graph.read("catalog/read_patents", keys=[], people=[person.key], abstracts=False)
    filings = [Entry.read(row["patent"], {}).filing for row in rows]
    return sorted(
        (
            seat
            for filing in filings
            if filing
            for seat in filing.seats
            if seat.person == person.key
        ),
        key=lambda s: (id_key(s.mention.id) != person.key, s.filing.date, s.filing.key),
    )


def patents_of(graph: Graph, companies: Iterable[str]) -> list[str]:
    rows = graph.read("catalog/patents_of_companies", companies=list(companies))
    return [row["key"] for row in rows]


def _naming(kind: Kind, summary: str, seats: Sequence[Seat]) -> Correction:
    patents = [seat.filing.key for seat in seats]
    names = [seat.mention.name for seat in seats]
    ids = [seat.mention.id for seat in seats]
    return Correction(digest(kind, *patents, *names)[:8], kind, summary, now(), patents, names, ids)


def _apply(graph: Graph, correction: Correction, *notes: str) -> CorrectionRow:
    earlier = read_corrections(graph)
    while any(other.key == correction.key for other in earlier):  # made, overridden, made again
        correction = replace(correction, key=digest(correction.key)[:8])
    _rederive(graph, earlier, [*earlier, correction], correction)
    hint = f"`graphrec corrections undo {correction.key}` takes it back."
    return replace(row_of(correction), notes=[*notes, hint])


def _rederive(
    graph: Graph, before: Sequence[Correction], after: Sequence[Correction], cause: Correction
) -> None:
    change = Change(graph, after)
    change.revisit(cause.patents)
    old, new = group_tops(before), group_tops(after)
    regrouped = {old.get(key, key) for key in {*old, *new} if old.get(key) != new.get(key)}
    owned = patents_of(graph, regrouped)
    change.area.fetch(owned)
    change.revisit([key for key in owned if change.area.entries[key].relinked])
    change.derive()
    change.commit()
