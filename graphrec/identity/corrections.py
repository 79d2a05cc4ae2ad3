"""What users have said about who is who, in a form that outlasts any reload."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from graphrec.identity.filings import Filing, Seat
from graphrec.identity.folding import digest
from graphrec.identity.matching import match
from graphrec.identity.names import parse


class Kind(StrEnum):
    MERGE = "merge"
    SPLIT = "split"
    GROUP = "group"
    ERASE = "erase"


@dataclass(frozen=True)
class Correction:
    """People's keys follow from their seats, so a correction names seats: a patent and a name."""

    key: str
    kind: Kind
    summary: str
    at: str = ""
    patents: Sequence[str] = ()  # merge, split
    names: Sequence[str] = ()  # as written on each of `patents`; for a group, on each company
    ids: Sequence[str] = ()  # the given id on each of `patents`
    companies: Sequence[str] = ()  # group: the parent, then its members
    digests: Sequence[str] = ()  # erase: salted with `key`

    def handles(self) -> list[tuple[str, str, str]]:
        """The patent, name and id of each seat that it names."""
        return list(zip(self.patents, self.names, self.ids, strict=False))

    def seats(self, filings: Mapping[str, Filing]) -> Iterator[Seat]:
        return filter(None, (seat_named(filings, *handle) for handle in self.handles()))


def seat_named(filings: Mapping[str, Filing], patent: str, text: str, id: str) -> Seat | None:
    """The seat of a name or an id, even if a newer export spells it a little differently."""
    seats = filings[patent].seats if patent in filings else []
    fit = [
        (
            bool(id) and seat.mention.id == id,
            seat.mention.name == text,
            max(match(parse(text), name) for name in seat.names()),
        )
        for seat in seats
    ]
    return seats[fit.index(max(fit))] if any(map(any, fit)) else None


def correct(
    people: dict[str, list[Seat]], corrections: Iterable[Correction], filings: Mapping[str, Filing]
) -> None:
    """Replay merges and splits, oldest first, on `people`, and tell each seat its person."""
    for key, seats in people.items():
        for seat in seats:
            seat.person = key
    for correction in corrections:
        if correction.kind not in (Kind.MERGE, Kind.SPLIT):
            continue
        named = [
            seat
            for seat in dict.fromkeys(correction.seats(filings))
            if seat in people.get(seat.person, ())
        ]
        if named and correction.kind is Kind.SPLIT:
            _move(people, named, digest("split", correction.key))
        elif named:
            keys = dict.fromkeys(seat.person for seat in named)
            _move(people, [seat for key in keys for seat in people[key]], named[0].person)


def group_tops(corrections: Iterable[Correction]) -> dict[str, str]:
    """For each company in a group but its top, the key of that top."""
    parents = group_parents(corrections)
    return {company: _top(company, parents) for company in parents}


def group_parents(corrections: Iterable[Correction]) -> dict[str, str]:
    """A later grouping overrides an earlier one, also where it turns it upside down."""
    parents: dict[str, str] = {}
    for correction in corrections:
        if correction.kind is Kind.GROUP:
            parent, *members = correction.companies
            for member in members:
                parents.pop(member, None)
                if _top(parent, parents) == member:
                    del parents[parent]
                parents[member] = parent
    return parents


def _top(company: str, parents: Mapping[str, str]) -> str:
    while company in parents:
        company = parents[company]
    return company


def _move(people: dict[str, list[Seat]], seats: list[Seat], target: str) -> None:
    sources = {seat.person for seat in seats}
    moved = [seat for seat in seats if seat.person != target]
    for seat in moved:
        seat.person = target
    for key in sources:
        people[key] = [seat for seat in people[key] if seat.person == key]
        if not people[key]:
            del people[key]
    people.setdefault(target, []).extend(moved)
